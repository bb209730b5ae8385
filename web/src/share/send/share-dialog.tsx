import { linkFragment } from 'medoidlab/saved/link';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { viewId } from '../../state/address.ts';
import { firstProject, type Project, sourceName } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox, Field, Segmented } from '../../ui/fields.tsx';
import { formatCount } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { findView } from '../../views/views.ts';
import { siteAddress } from '../host.ts';
import { saveProjectFile, saveWebPage } from './files.ts';
import { LONGEST_QR_LINK, QrCode } from './qr-code.tsx';

const WAYS = [
  { name: 'link', title: 'Link' },
  { name: 'qr', title: 'QR code' },
  { name: 'embed', title: 'Embed' },
] as const;

type Way = (typeof WAYS)[number]['name'];

/** Some mail and chat programs cut a longer link. */
const LONGEST_SAFE_LINK = 2000;

/** A view that brings its own data needs nothing but its own state. Other views' state may name the user's columns. */
function withoutTable({ view, viewState }: Project): Project {
  const own = Object.entries(viewState).filter(([key]) => key.startsWith(viewId.peek()));
  return { ...firstProject(), view, viewState: Object.fromEntries(own) };
}

export function ShareDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const optional = project.source.kind === 'file' && findView(viewId.value).standalone;
  const [included, setIncluded] = useState(false);
  const shared = useMemo(
    () => (optional && !included ? withoutTable(project) : project),
    [project, optional, included],
  );
  const [made, setMade] = useState<{ of: Project; fragment: string | null }>();
  useEffect(() => {
    linkFragment(shared).then((fragment) => setMade({ of: shared, fragment }));
  }, [shared]);
  const fragment = made?.of === shared ? made.fragment : undefined;
  const save = (file: typeof saveWebPage) => {
    onClose();
    file(shared);
  };

  return (
    <Dialog title="Share" onClose={onClose}>
      {fragment === null ? (
        <Notice tone="warning">
          This table is too big for a link. Send one of the files below instead. Or, if it may be public, put it on the
          web and add <code>?data=</code> and its address to this page's.
        </Notice>
      ) : (
        <Contents project={shared} />
      )}
      {optional && <Checkbox label={`Include ${sourceName(project.source)}`} value={included} onChange={setIncluded} />}
      {fragment && <Ways fragment={fragment} />}
      <div class="stack share-files">
        <div class="row">
          <Button variant={fragment === null ? 'primary' : undefined} icon="download" onClick={() => save(saveWebPage)}>
            Save as a web page
          </Button>
          <Button icon="download" onClick={() => save(saveProjectFile)}>
            Save a project file
          </Button>
        </div>
        <p class="hint">
          {shared.source.kind === 'file' && 'Both hold your data. '}The web page is one file that opens with no network;
          the project file opens here.
        </p>
      </div>
    </Dialog>
  );
}

function Contents({ project: { source } }: { project: Project }) {
  return source.kind === 'file' ? (
    <Notice tone="warning">
      <strong>This link holds your data:</strong> all of {source.name}, with any columns, rows and sheets that you left
      out. Anyone who has the link can read it. Nothing is uploaded.
    </Notice>
  ) : (
    <Notice tone="good">
      <strong>This link holds none of your files.</strong> It has the name of an example, and your settings, cluster
      names and view.
    </Notice>
  );
}

function Ways({ fragment }: { fragment: string }) {
  const [way, setWay] = useState<Way>('link');
  const link = siteAddress() + fragment;
  const snippet =
    `<iframe src="${siteAddress()}?embed${fragment}" title="Medoid Lab" width="100%" height="640" ` +
    'style="border: 0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>';
  const local = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link);
  const long = `It has ${formatCount(link.length)} characters, and some mail and chat programs cut long links.`;
  return (
    <>
      <Segmented label="Share as" hideLabel options={WAYS} value={way} onChange={setWay} />
      {way === 'link' && <Copyable label="Link" text={link} hint={link.length > LONGEST_SAFE_LINK && long} />}
      {way === 'embed' && <Copyable label="Snippet" text={snippet} hint="Paste it into a course page or a slide." />}
      {way === 'qr' &&
        (link.length <= LONGEST_QR_LINK ? (
          <QrCode link={link} />
        ) : (
          <p>This link is too long for a QR code. Links to examples, lessons and very small tables fit.</p>
        ))}
      {local && <p class="hint">This copy of Medoid Lab runs on your computer, so the link works only here.</p>}
    </>
  );
}

function Copyable({ label, text, hint }: { label: string; text: string; hint: string | false }) {
  return (
    <>
      <Field label={`${label} to copy`} hideLabel hint={hint}>
        {(link) => (
          <textarea
            {...link}
            class="address"
            readOnly
            rows={3}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </Field>
      <div class="row">
        <CopyButton variant="primary" text={text}>
          Copy the {label.toLowerCase()}
        </CopyButton>
      </div>
    </>
  );
}
