import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Catalogue, Choice } from '../cluster/catalogue.ts';
import type { Settings } from '../cluster/settings.ts';

/** What `addSettingsOptions` puts among a command's options. */
export interface SettingsOptions extends Omit<Settings, 'k' | 'start' | 'parameters' | 'trace'> {
  set?: Record<string, number>;
  threads?: number;
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function positiveWhole(text: string): number {
  if (wholeNumber(text) < 1) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(text);
}

function anyNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function addParameter(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [name, value] = text.split('=');
  if (value === undefined) throw new InvalidArgumentError('Write it as NAME=NUMBER.');
  return { ...earlier, [name]: anyNumber(value) };
}

/** Adds the options that say how to cluster, all but k. */
export function addSettingsOptions(command: Command): Command {
  return command
    .optionsGroup('Clustering (`medoidlab methods` explains the choices):')
    .option('--method <name>', 'the method (default: auto)')
    .option('--scale <name>', 'how numbers are scaled (default: z, unless the distance is gower)')
    .option('--factor <f>', 'the top of the minmax and rank scales (default: 1)', anyNumber)
    .option('--distance <name>', 'the distance (default: gower, or euclidean if --scale is given)')
    .addOption(new Option('--missing <rule>', 'keep or drop rows with missing cells').choices(['keep', 'drop']))
    .addOption(new Option('--medoids <rule>', 'which rows may be medoids').choices(['fullest', 'any']))
    .option('--set <name=number>', 'a parameter of the method; repeatable', addParameter)
    .option('--seed <n>', 'for random methods (default: 1)', wholeNumber)
    .option('--threads <n>', 'how many threads to use (default: every core)', positiveWhole)
    .optionsGroup('Options:');
}

export function settingsFrom(options: SettingsOptions): Omit<Settings, 'k'> {
  const { method, scale, factor, distance, missing, medoids, seed, set: parameters } = options;
  return { method, scale, factor, distance, missing, medoids, seed, parameters };
}

/** A name that is not in the catalogue is a wrong call, not bad input. */
export function checkNames(command: Command, catalogue: Catalogue): void {
  const lists: Record<string, Choice[]> = {
    method: catalogue.methods,
    scale: catalogue.scales,
    distance: catalogue.distances,
  };
  for (const [option, choices] of Object.entries(lists)) {
    const names = choices.map((choice) => choice.name);
    const given = [command.getOptionValue(option) ?? []].flat().find((name) => !names.includes(name));
    if (given !== undefined) {
      command.error(`error: there is no ${option} called "${given}". Choose from: ${names.join(', ')}.`);
    }
  }
}
