import { Command } from 'commander';
import type { Choice } from '../cluster/catalogue.ts';
import { createLab } from '../lab.ts';
import { aligned, printLines } from './terminal.ts';

const describe = ({ name, summary }: Choice) => [`  ${name}`, summary];

export function methodsCommand(): Command {
  return new Command('methods')
    .description('list the methods with their parameters, the scalings and the distances')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const catalogue = (await createLab({ threads: 1 })).catalogue();
      if (json) return console.log(JSON.stringify(catalogue));
      const methods = catalogue.methods.flatMap((method) => [
        describe(method),
        ...method.parameters.map(({ name, initial, summary }) => ['', `  --set ${name}=${initial}: ${summary}`]),
      ]);
      printLines([
        '--method',
        ...aligned(methods),
        '',
        '--scale',
        ...aligned(catalogue.scales.map(describe)),
        '',
        '--distance',
        ...aligned(catalogue.distances.map(describe)),
      ]);
    });
}
