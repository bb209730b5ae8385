import type { Command } from 'commander';
import { createLab, type Lab } from '../lab.ts';
import { checkNames } from './settings.ts';

/** The lab for a command that has the settings options, once those are known to be in its catalogue. */
export async function openLab(command: Command): Promise<Lab> {
  const lab = await createLab({ threads: command.getOptionValue('threads') });
  checkNames(command, lab.catalogue());
  return lab;
}
