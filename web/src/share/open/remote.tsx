/** `?data=URL` */
import { wrap } from 'comlink';
import { Refusal } from 'medoidlab/errors';
import { mode } from '../../state/mode.ts';
import { newProject } from '../../state/project.ts';
import { openProject, project } from '../../state/store.ts';
import { ask } from '../../ui/messages.ts';
import { transferring } from '../../ui/saving/save.ts';
import { spawnFetcher } from '../host.ts';
import type { Download, Fetcher } from './fetcher.ts';
import { notOpened } from './report.ts';

/** Teachers paste addresses as they are, so one that is not encoded keeps its own `&` and `+`. */
function requestedAddress(): URL {
  const unencoded = /[?&]data=(https?:\/\/.*?)(?:&embed)?$/.exec(location.search)?.[1];
  const given = unencoded ?? new URLSearchParams(location.search).get('data') ?? '';
  const address = given && URL.canParse(given, location.href) ? new URL(given, location.href) : null;
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    throw new Refusal('After ?data= there must be a public web address, such as https://example.org/table.csv.');
  }
  return address;
}

async function download(address: URL, redirect: 'manual' | 'follow'): Promise<Download | undefined> {
  if (!spawnFetcher) throw new Refusal('A saved page cannot use the network. Download the table and drop it here.');
  const worker = spawnFetcher();
  try {
    return await transferring<Download>(`Downloading from ${address.host}`, () =>
      wrap<Fetcher>(worker)(address.href, redirect),
    );
  } finally {
    worker.terminate();
  }
}

const askToLoad = ({ host, href }: URL) =>
  ask({
    title: 'Load a table from another site?',
    yes: 'Load the table',
    body: (
      <>
        <p>
          This link asks for a file from <strong>{host}</strong>. That site will see your network address. None of your
          data is sent.
        </p>
        <p class="hint address">{href}</p>
      </>
    ),
  });

const askToFollow = ({ host }: URL) =>
  ask({
    title: 'Follow a redirect?',
    yes: 'Follow it',
    body: (
      <p>
        <strong>{host}</strong> points to another address, perhaps on another site. Browsers do not reveal which.
      </p>
    ),
  });

async function open(): Promise<boolean> {
  const address = requestedAddress();
  if (!(await askToLoad(address))) return false;
  let outcome = await download(address, 'manual');
  if (outcome && 'redirected' in outcome && (await askToFollow(address))) outcome = await download(address, 'follow');
  if (!outcome || 'redirected' in outcome) return false;
  if ('failure' in outcome) throw new Refusal(outcome.failure);
  const name = address.pathname.split('/').at(-1)?.replaceAll('%20', ' ') || address.host;
  return openProject({ ...newProject({ kind: 'file', name, bytes: outcome.bytes }), view: project.peek().view });
}

export async function openRemoteTable(): Promise<boolean> {
  const opened = await open().catch(notOpened('The table in the link'));
  // A reload should bring back the user's work on the table, not ask for it again.
  if (mode.peek() !== 'embed') history.replaceState(null, '', location.pathname + location.hash);
  return opened;
}
