/** A whole run in one table, as a student hands it in. */
import type { Step, Tree } from 'medoidlab';
import { capital, inWords } from '../../ui/words.ts';
import { leftOut } from '../figures.ts';
import { groupsOf } from '../groups.ts';
import { MOST_LINES, type Run } from '../run.ts';
import type { Working } from '../slide.ts';
import { groupNamer } from './merge.ts';

const MOST_MERGES = 50;

function everyMerge(run: Run, tree: Tree): Working {
  const merges = run.steps.filter(({ kind }) => kind === 'merge').slice(-MOST_MERGES);
  const omissions = leftOut(merges.length, tree.heights.length, 'merge');
  const groupsAfter = groupsOf(run.clustering, tree);
  return {
    kind: 'table',
    title: 'The merges',
    caption: omissions && `${omissions.trim()} They are the last.`,
    header: ['Merge', 'Cluster', 'Joins', 'Height'],
    lines: merges.map(({ cluster, entering, leaving, cost }) => {
      const nameOf = groupNamer(run, groupsAfter(cluster ?? 0));
      return {
        cells: [String((cluster ?? 0) + 1), ...[entering, leaving].map((row) => capital(nameOf(row ?? 0))), cost],
      };
    }),
  };
}

const sameMedoids = (a: Step, b?: Step) => a.medoids.every((row) => b?.medoids.includes(row));

function everyChange({ steps, plane }: Run): Working {
  const changes = steps
    .filter(({ kind, accepted }) => kind === 'assign' || (accepted && kind !== 'move'))
    .filter((step, index, all) => !sameMedoids(step, all[index - 1]));
  return {
    kind: 'table',
    title: 'The medoids after each change',
    caption: leftOut(MOST_LINES, changes.length, 'change').trim(),
    header: ['Change', 'Medoids', 'Cost'],
    lines: changes.slice(0, MOST_LINES).map(({ medoids, cost }, index) => ({
      cells: [index === 0 ? 'Start' : String(index), inWords(medoids.map(plane.tag)), cost],
    })),
  };
}

function everyAttempt(attempts: Step[]): Working {
  const best = attempts.findLast(({ accepted }) => accepted);
  return {
    kind: 'table',
    title: 'Attempts',
    header: ['Attempt', 'Cost', 'Verdict'],
    lines: attempts.map((attempt, index) => ({
      cells: [String(index + 1), attempt.cost, attempt.accepted ? 'Best so far' : 'Dropped'],
      marked: attempt === best,
    })),
  };
}

/** The restarts that ended within these steps. A restart has the name of the stage that began it. */
export function attemptsIn(steps: Step[]): Step[] {
  const stages = new Set(steps.flatMap(({ kind, text }) => (kind === 'stage' ? text : [])));
  return steps.filter(({ kind, text }) => kind === 'keep' && stages.has(text));
}

/** Empty where costs on samples and on all rows would stand side by side. */
export function summaryOf(run: Run, steps = run.steps): Working[] {
  if (run.clustering.tree) return [everyMerge(run, run.clustering.tree)];
  const attempts = attemptsIn(steps);
  if (attempts.length > 0) return [everyAttempt(attempts)];
  return run.method.family === 'means' || steps.some(({ kind }) => kind === 'sample') ? [] : [everyChange(run)];
}
