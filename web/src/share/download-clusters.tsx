import type { SheetFormat } from 'medoidlab';
import { givenNames } from '../state/names.ts';
import { type Result, sourceContent } from '../state/project.ts';
import { fileStem, saveFile } from '../ui/saving/save.ts';
import type { ViewProps } from '../views/views.ts';
import { SheetButtons } from './sheet-buttons.tsx';

function saveClusters({ recipe, table, clustering, scores }: Result, format: SheetFormat): Promise<void> {
  const results = {
    labels: clustering.labels,
    distances: clustering.distances,
    silhouettes: scores.silhouettes?.byRow ?? null,
    names: givenNames(),
  };
  return saveFile(`${fileStem(recipe.source)}-clusters.${format}`, async (lab, hooks) => {
    const source = await sourceContent(recipe.source);
    return lab.exportTable(table, { ...results, source, readOptions: recipe.readOptions, format }, hooks);
  });
}

/** On the overview and above the rows: the table with its clusters, as a file. */
export function DownloadClusters({ result }: ViewProps) {
  return <SheetButtons onSave={(format) => saveClusters(result, format)} />;
}
