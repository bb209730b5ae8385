import type { Settings } from 'medoidlab';
import type { ComponentChildren } from 'preact';
import { showView, viewId } from '../../state/address.ts';
import { methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { changeSettings } from '../../state/settings.ts';
import { table } from '../../state/store.ts';
import type { FinishedCell } from './measures.ts';

export async function openRun({ k, method, scale, distance }: Settings): Promise<void> {
  const preparation = table.peek()?.matrix ? {} : { scale, distance };
  const shown = await changeSettings({ k, method, ...preparation, parameters: undefined, start: undefined });
  if (shown && viewId.peek() === 'compare') showView('');
}

interface OpenRunProps {
  cell: FinishedCell;
  class: string;
  children: ComponentChildren;
}

export function OpenRun({ cell, ...button }: OpenRunProps) {
  return (
    <button
      type="button"
      title={`Open ${methodTitle(cell.method)}, scaling ${scaleTitle(cell.scale)}`}
      onClick={() => openRun(cell.run.settings)}
      {...button}
    />
  );
}
