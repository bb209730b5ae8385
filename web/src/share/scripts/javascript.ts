import { lines, type Run, type Script } from './script.ts';

/** JSON is JavaScript, but for one key that a literal takes as the prototype. Lists stay on one line. */
function literal(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value);
  const key = (name: string) => (/^[a-z]\w*$/i.test(name) ? name : `[${JSON.stringify(name)}]`);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${indent}  ${key(name)}: ${literal(field, `${indent}  `)},\n`);
  return fields.length === 0 ? '{}' : `{\n${fields.join('')}${indent}}`;
}

/** The same calls that the page makes, so every method gives the very same result. */
export function javaScript({ clustering, readOptions, edits, names, content, stem, fileName }: Run): Script {
  const isExample = typeof content === 'string';
  const name = `${stem}.mjs`;
  const data = { name: stem + (/\.\w{1,5}$/.exec(fileName)?.[0] ?? '.csv'), content };
  const code = lines(
    '// Repeats a Medoid Lab run. It needs Node 20 and the medoidlab package.',
    !isExample && "import { readFile } from 'node:fs/promises';",
    "import { createLab, editTable, readTable } from 'medoidlab';",
    '',
    `const source = ${isExample ? JSON.stringify(content) : `await readFile(${JSON.stringify(data.name)})`};`,
    `const reading = await readTable(source, ${literal(readOptions)});`,
    `const table = editTable(reading.table, ${literal(edits)});`,
    '',
    'const lab = await createLab();',
    `const clustering = lab.cluster(table, ${literal(clustering.settings)});`,
    'const { silhouette } = lab.score(table, clustering);',
    '',
    '// The library counts rows and clusters from 0, and gives -1 to a row that was left out.',
    'const medoids = clustering.medoids.map((row) => row + 1);',
    'const labels = Array.from(clustering.labels, (label) => (label < 0 ? null : label + 1));',
    names !== undefined && `const names = ${JSON.stringify(names)};`,
    `console.log(JSON.stringify({ cost: clustering.cost, silhouette, medoids, labels${names ? ', names' : ''} }));`,
    '',
  );
  const remark = `Install the medoidlab package, then run: node ${name}`;
  return { name, code, remark, data: isExample ? undefined : data };
}
