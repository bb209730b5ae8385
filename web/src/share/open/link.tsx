/** A click on a stranger's link starts only a bounded amount of work. More needs the user's word. */
import { unpackLink } from 'medoidlab/saved/link';
import type { Project, Result } from '../../state/project.ts';
import { activity, annotate, cancelRun, openProject, result } from '../../state/store.ts';
import { plural } from '../../ui/format.ts';
import { ask } from '../../ui/messages.ts';
import { findView } from '../../views/views.ts';
import { notOpened } from './report.ts';

const ALLOWED_SECONDS = 15;

/** Views such as the comparison start work of their own, which grows with each of these. */
const isSmall = ({ table, clustering }: Result) =>
  table.rows <= 5000 && table.columns.length <= 100 && clustering.sizes.length <= 30;

async function openInTime(project: Project): Promise<boolean> {
  let stopped = false;
  const opening = openProject(project);
  const run = activity.peek();
  const deadline = setTimeout(() => {
    stopped = activity.peek() === run;
    if (stopped) cancelRun();
  }, ALLOWED_SECONDS * 1000);
  const opened = await opening;
  clearTimeout(deadline);
  if (!stopped) return opened;
  const body = <p>It was stopped after {ALLOWED_SECONDS} seconds. If you let it run, you can still cancel it.</p>;
  return (await ask({ title: 'This link starts a long calculation', body, yes: 'Let it run' })) && openProject(project);
}

async function goOnTo(view: string): Promise<void> {
  const shown = result.peek();
  if (!shown) return;
  const target = findView(view.split('/')[0]);
  const isLight = isSmall(shown) || target.standalone || target === findView('');
  const body = <p>The link leads to this view, which may work for a long time on {plural(shown.table.rows, 'row')}.</p>;
  if (isLight || (await ask({ title: `Go on to “${target.title}”?`, body, yes: 'Go on' }))) annotate({ view });
}

export async function openSharedLink(link: string): Promise<boolean> {
  const project = await unpackLink(link).catch(notOpened('The link'));
  if (!project || !(await openInTime({ ...project, view: '' }))) return false;
  await goOnTo(project.view);
  return true;
}
