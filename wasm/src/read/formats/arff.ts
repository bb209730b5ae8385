/** Weka's ARFF, dense or sparse, as a grid with declared columns. */
import { Refusal } from '../../errors.ts';
import type { Batch, DeclaredColumn, Grid } from '../grid.ts';
import { checkLines, checkShape } from '../limits.ts';
import { quoted } from '../wording.ts';
import { LINE_END, type Text, wholeLines } from './text.ts';

export function isArff(opening: string): boolean {
  const first = /^[ \t]*[^%\s].*/m.exec(opening)?.[0];
  return first === undefined ? opening.trimStart().startsWith('%') : /^\s*@(?:relation|attribute)\b/i.test(first);
}

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(.*)$`, 'i');
const WORD = new RegExp(String.raw`${QUOTED}|[,{}]|%.*|[^\s,{}]+`, 'g');
const ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t' }));

function unquote(word: string, line: number): string {
  if (!/^['"]/.test(word)) return word;
  if (word.length < 2 || !word.endsWith(word[0]))
    throw new Refusal(`Line ${line} has a quote that is not closed. Close it.`);
  return word.slice(1, -1).replace(/\\(.)/g, (_, character: string) => ESCAPES.get(character) ?? character);
}

/** The words of each comma-separated field, without a comment at the end. Braces are words. */
function fieldsOf(text: string, line: number): string[][] {
  const fields: string[][] = [[]];
  for (const word of text.match(WORD) ?? []) {
    if (word === ',') fields.push([]);
    else if (!word.startsWith('%')) fields[fields.length - 1].push(unquote(word, line));
  }
  return fields;
}

function declaration(text: string, line: number): DeclaredColumn {
  const [, word = '', type = ''] = ATTRIBUTE.exec(text) ?? [];
  const name = unquote(word, line);
  if (type.startsWith('{')) {
    const list = type.slice(1, type.includes('}') ? type.lastIndexOf('}') : undefined);
    return { name, type: 'nominal', levels: fieldsOf(list, line).map((words) => words.join(' ')) };
  }
  if (/^(?:numeric|real|integer)\b/i.test(type)) return { name, type: 'numeric' };
  if (/^string\b/i.test(type)) return { name, type: 'text' };
  if (/^date\b/i.test(type)) return { name, type: 'date' };
  throw new Refusal(`Line ${line} declares the type ${quoted(type)}. Use numeric, string, date or a list of levels.`);
}

function sparseRow(text: string, line: number, columns: DeclaredColumn[]): string[] {
  const row = columns.map((column) => column.levels?.[0] ?? (column.type === 'numeric' ? '0' : '?'));
  for (const [index, ...words] of fieldsOf(text.slice(1).replace(/\}[^}]*(?:\{[\d.]+\})?$/, ''), line)) {
    if (index === undefined) continue;
    if (!/^\d+$/.test(index) || Number(index) >= row.length) {
      throw new Refusal(`Line ${line} sets attribute ${quoted(index)}, which is not declared. Correct that line.`);
    }
    row[Number(index)] = words.join(' ');
  }
  return row;
}

function dataRow(text: string, line: number, columns: DeclaredColumn[]): string[] {
  if (text.startsWith('{')) return sparseRow(text, line, columns);
  // A row may end in its weight, which clustering has no use for.
  const fields = fieldsOf(text.replace(/, ?\{[\d.]+\}$/, ''), line);
  return fields.length === 1 && columns.length > 1 ? fields[0] : fields.map((words) => words.join(' '));
}

/** The lines that are neither blank nor comments. */
async function* statements(text: Text) {
  let line = 0;
  for await (const piece of wholeLines(text)) {
    const all = piece.text.split(LINE_END).slice(0, -1);
    const lines = all.map((typed) => ({ text: typed.trim(), line: ++line }));
    checkLines(line);
    yield { lines: lines.filter((each) => each.text !== '' && !each.text.startsWith('%')), fraction: piece.fraction };
  }
}

async function readDeclarations(text: Text): Promise<{ declared: DeclaredColumn[]; dataLine: number }> {
  const attributes: { text: string; line: number }[] = [];
  for await (const { lines } of statements(text)) {
    for (const each of lines) {
      if (/^@data\b/i.test(each.text) && attributes.length > 0) {
        return { declared: attributes.map(({ text, line }) => declaration(text, line)), dataLine: each.line };
      }
      if (/^@attribute\b/i.test(each.text)) checkShape(0, attributes.push(each));
      // A long list of levels may go on over several lines.
      else if (!each.text.startsWith('@') && attributes.length > 0) attributes[attributes.length - 1].text += each.text;
    }
  }
  throw new Refusal(
    'The file starts like ARFF, but has no @attribute lines followed by @data. Add them, or save it as CSV.',
  );
}

/** A sparse line is short but its row is not, so batches are cut by cells. */
const CELLS_A_BATCH = 1 << 16;

export async function arffGrid(text: Text): Promise<Grid> {
  const { declared, dataLine } = await readDeclarations(text);
  const rowsABatch = Math.ceil(CELLS_A_BATCH / declared.length);
  return {
    format: 'arff',
    declared,
    pointIsDecimal: true,
    guesses: [{ level: 'plain', text: 'The columns have the names and types that the ARFF file declares.' }],
    async *batches(): AsyncGenerator<Batch> {
      for await (const { lines, fraction } of statements(text)) {
        const data = lines.filter(({ line }) => line > dataLine);
        for (let from = 0; from < data.length; from += rowsABatch) {
          const part = data.slice(from, from + rowsABatch);
          const rows = part.map((each) => dataRow(each.text, each.line, declared));
          yield { rows, lines: part.map(({ line }) => line), fraction };
        }
      }
    },
  };
}
