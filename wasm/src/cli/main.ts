#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../errors.ts';
import { chooseKCommand } from './choose-k.ts';
import { clusterCommand } from './cluster.ts';
import { compareCommand } from './compare.ts';
import { inspectCommand } from './inspect.ts';
import { methodsCommand } from './methods.ts';
import { predictCommand } from './predict.ts';
import { serveCommand } from './serve.ts';
import { printable } from './terminal.ts';

const REFUSED = 1;
const WRONG_CALL = 2;

function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../../../package.json');
  const program = new Command('medoidlab')
    .description('Clusters that you can understand, check by hand and share. With no command, serves the page.')
    .version(version)
    .exitOverride();
  for (const create of [
    serveCommand,
    inspectCommand,
    clusterCommand,
    chooseKCommand,
    compareCommand,
    predictCommand,
    methodsCommand,
  ]) {
    program.addCommand(create().exitOverride());
  }
  return program;
}

/** `medoidlab` and `medoidlab --port 80` serve the page; a mistyped command does not. */
function withDefaultCommand(args: string[]): string[] {
  return args.length === 0 || args[0].startsWith('--port') ? ['serve', ...args] : args;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : REFUSED));

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else {
    const message = error instanceof Error ? error.message : String(error);
    console.error(printable(error instanceof Refusal ? message : `Medoid Lab failed unexpectedly: ${message}`));
    process.exitCode = REFUSED;
  }
}
