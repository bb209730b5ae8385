import type { SheetFormat } from 'medoidlab';
import { Button } from '../ui/button.tsx';

/** For a whole table with its clusters. */
export function SheetButtons({ small, onSave }: { small?: boolean; onSave(format: SheetFormat): void }) {
  return (
    <>
      <Button small={small} icon="download" onClick={() => onSave('csv')}>
        Download CSV
      </Button>
      <Button small={small} aria-label="Download Excel workbook" onClick={() => onSave('xlsx')}>
        Excel
      </Button>
    </>
  );
}
