import { Command } from 'commander';
import type { Scale } from '../cluster/settings.ts';
import { meanAgreement } from '../compare/agreement.ts';
import { COMPARE_DEFAULTS } from '../compare/defaults.ts';
import type { Comparison } from '../compare/index.ts';
import { compareReport } from './compare-report.ts';
import { addInputOptions, type InputOptions, readInput } from './input.ts';
import { openLab } from './open-lab.ts';
import { addSettingsOptions, positiveWhole, type SettingsOptions, settingsFrom } from './settings.ts';
import { noteLines, printLines, warningIfSlow, withProgress } from './terminal.ts';

interface CompareOptions extends InputOptions, Omit<SettingsOptions, 'method' | 'scale'> {
  k: number;
  method?: string[];
  scale?: Scale[];
  seeds?: number;
  patience?: number;
  time?: boolean;
  json?: boolean;
}

/** A row for each method and each scaling that was asked for, those that one run stands for included. */
function tableJson(comparison: Comparison) {
  return comparison.cells.flatMap((cell) => {
    const { method, run, error } = cell;
    const outcome = run ? { ...run, settings: undefined, agreement: meanAgreement(comparison, cell) } : { error };
    return Object.entries(comparison.sameAs)
      .filter(([, used]) => used === cell.scale)
      .map(([scale, used]) => ({ method, scale, ...(scale !== used && { sameAs: used }), ...outcome }));
  });
}

async function compare(file: string, options: CompareOptions, command: Command): Promise<void> {
  const lab = await openLab(command);
  const input = await withProgress((hooks) => readInput(file, options, hooks));
  const { k, method: methods, scale: scales, seeds, patience, ...others } = options;
  const settings = { ...settingsFrom(others), k, methods, scales, seeds, patience };
  const slow = 'The comparison is slow on this table, and still running. --method and --scale choose fewer runs.';
  const comparison = await withProgress((hooks) => lab.compare(input.table, settings, warningIfSlow(slow, hooks)));

  const notes = [...input.notes, ...comparison.notes.map((note) => note.text)];
  if (!options.json) return printLines([...compareReport(comparison, options.time ?? false), ...noteLines(notes)]);
  const { distance, agreements } = comparison;
  console.log(JSON.stringify({ rows: input.table.rows, k, distance, table: tableJson(comparison), agreements, notes }));
}

const addNames = (text: string, earlier: string[] = []) => [...earlier, ...text.split(',').map((name) => name.trim())];

/** Here `--method` and `--scale` take lists, and the defaults differ from those of a single run. */
function adaptSettingsOptions(command: Command): Command {
  const descriptions: Record<string, string> = {
    method: 'the methods, such as pam,ward (default: all)',
    scale: `the scalings (default: ${COMPARE_DEFAULTS.scales})`,
    distance: `the distance (default: ${COMPARE_DEFAULTS.distance})`,
    set: 'a parameter, for every method that has it; repeatable',
  };
  for (const option of command.options) {
    option.description = descriptions[option.name()] ?? option.description;
    if (option.name() === 'method' || option.name() === 'scale') option.argParser(addNames);
  }
  return command;
}

export function compareCommand(): Command {
  const { seeds, patience } = COMPARE_DEFAULTS;
  const command = new Command('compare')
    .description('run every method under several scalings, and score them side by side')
    .argument('<file>', 'a CSV, text, xlsx or ARFF file, or - for standard input')
    .requiredOption('-k, --k <clusters>', 'how many clusters', positiveWhole)
    .option('--seeds <n>', `how many seeds each random method gets (default: ${seeds})`, positiveWhole)
    .option('--patience <seconds>', `leave out runs that would take longer (default: ${patience})`, positiveWhole)
    .option('--time', 'also show how long each run took; JSON always does')
    .option('--json', 'print JSON');
  return addInputOptions(adaptSettingsOptions(addSettingsOptions(command))).action(compare);
}
