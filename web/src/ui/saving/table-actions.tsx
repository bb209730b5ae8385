import type { SheetCell } from 'medoidlab/export/sheet';
import { copyText } from '../copy.tsx';
import { Menu } from '../menu.tsx';
import { say } from '../messages.ts';
import { saveFile, slug } from './save.ts';

interface TableActionsProps {
  title: string;
  header: string[];
  rows: SheetCell[][];
}

const csv = () => import('medoidlab/export/csv');
const xlsx = () => import('medoidlab/export/xlsx');

/** Beside the title of every small table. */
export function TableActions({ title, header, rows }: TableActionsProps) {
  async function copy() {
    const copied = await copyText((await csv()).csvText([header, ...rows], { delimiter: '\t' }));
    say(copied ? 'Copied. Paste it into a spreadsheet.' : 'The browser did not allow copying. Download it instead.');
  }
  const saveCsv = () => saveFile(`${slug(title)}.csv`, async () => (await csv()).csvFile([[header], rows]));
  const saveXlsx = () => saveFile(`${slug(title)}.xlsx`, async () => (await xlsx()).xlsxFile(header, [rows]));
  return (
    <Menu
      variant="quiet"
      small
      icon="download"
      label={`Copy or download: ${title}`}
      items={[
        { title: 'Copy', icon: 'copy', onSelect: copy },
        { title: 'Download as CSV', icon: 'download', onSelect: saveCsv },
        { title: 'Download for Excel', icon: 'download', onSelect: saveXlsx },
      ]}
    />
  );
}
