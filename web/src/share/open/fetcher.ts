/**
 * Downloads the one address that the user agreed to. The page's own policy forbids every other origin; this worker is
 * outside it, and is never given any of the user's data.
 */
import { expose, transfer } from 'comlink';
import { Refusal } from 'medoidlab/errors';
import { checkBytes } from 'medoidlab/read/limits';

export type Download = { bytes: Uint8Array } | { redirected: true } | { failure: string };

const UNREACHABLE =
  'The host did not answer, or does not let other sites read the file (CORS). Download it yourself and drop it here.';

async function download(address: string, redirect: 'manual' | 'follow'): Promise<Download> {
  try {
    const response = await fetch(address, {
      redirect,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
    });
    if (response.type === 'opaqueredirect') return { redirected: true };
    if (!response.ok || !response.body) {
      return { failure: `The host answered with status ${response.status}. Check that the file is public.` };
    }
    checkBytes(Number(response.headers.get('Content-Length')));
    const parts: Blob[] = [];
    let size = 0;
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      checkBytes(size);
      parts.push(new Blob([part.value]));
    }
    const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
    return transfer({ bytes }, [bytes.buffer]);
  } catch (error) {
    return { failure: error instanceof Refusal ? error.message : UNREACHABLE };
  }
}

export type Fetcher = typeof download;

expose(download);
