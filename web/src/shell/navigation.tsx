import { addressOf } from '../state/address.ts';
import { result } from '../state/store.ts';
import { groups, type View, views } from '../views/views.ts';

function viewsIn(group: string, current: View): View[] {
  const shown = result.value;
  const applies = (view: View) => view === current || !view.applies || (shown !== null && view.applies(shown));
  return views.filter((view) => view.group === group && applies(view));
}

/** The groups of views. Each leads to its first view. */
export function Sections({ current }: { current: View }) {
  return (
    <nav class="sections" aria-label="Sections">
      {Object.entries(groups).map(([group, title]) => {
        const first = viewsIn(group, current).at(0);
        return (
          first && (
            <a key={group} href={addressOf(first.id)} aria-current={group === current.group ? 'true' : undefined}>
              {title}
            </a>
          )
        );
      })}
    </nav>
  );
}

/** The views of the current group. */
export function Tabs({ current }: { current: View }) {
  return (
    <nav class="tabs" aria-label="Views">
      {viewsIn(current.group, current).map((view) => (
        <a key={view.id} href={addressOf(view.id)} aria-current={view === current ? 'page' : undefined}>
          {view.title}
        </a>
      ))}
    </nav>
  );
}
