import { linkFragment } from 'medoidlab/saved/link';
import { viewId } from '../../state/address.ts';
import { catalogue } from '../../state/catalogue.ts';
import { changeSettings } from '../../state/settings.ts';
import { clustering, project, shownProject } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { plural } from '../../ui/format.ts';
import { findView } from '../../views/views.ts';
import { siteAddress } from '../host.ts';

/** The link is made on the click, so the reader's changes go along. A table too big for one is asked for again. */
async function openInFull(): Promise<void> {
  const shown = shownProject.peek();
  const fragment = shown && (await linkFragment(shown));
  const query = location.search.replace(/^\?embed&?|&embed$/, (match) => (match[0] === '?' ? '?' : ''));
  open(siteAddress() + (fragment ?? query), '_blank', 'noopener');
}

/** What an embedded example has in place of the header and the controls. */
export function EmbedBar() {
  const wanted = project.value.settings.k;
  const k = wanted === 'auto' ? clustering.value?.settings.k : wanted;
  const set = (next: number) => next >= 1 && next <= catalogue.peek().maxK && changeSettings({ k: next });
  return (
    <footer class="embed-bar row">
      {clustering.value && k && !findView(viewId.value).standalone && (
        <div class="row">
          <Button small icon="minus" label="Fewer clusters" onClick={() => set(k - 1)} />
          <span class="number">{plural(k, 'cluster')}</span>
          <Button small icon="plus" label="More clusters" onClick={() => set(k + 1)} />
        </div>
      )}
      <Button small variant="quiet" icon="expand" onClick={openInFull}>
        Open in Medoid Lab
      </Button>
    </footer>
  );
}
