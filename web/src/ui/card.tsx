import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon } from './icon.tsx';

/** Cards inside cards take the next heading level, so that the outline has no gaps. */
const HeadingLevel = createContext(2);

export interface CardProps {
  title: string;
  /** A line under the title that says how to read what follows. */
  caption?: ComponentChildren;
  /** Controls, at the right of the title. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, caption, actions, class: extra = '', children }: CardProps) {
  const level = useContext(HeadingLevel);
  const Heading = `h${Math.min(level, 4)}` as 'h2';
  return (
    <section class={`card ${extra}`} data-title={title}>
      <div class="card-head">
        <div>
          <Heading>{title}</Heading>
          {caption && <p class="hint">{caption}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      <HeadingLevel.Provider value={level + 1}>{children}</HeadingLevel.Provider>
    </section>
  );
}

interface ViewProps extends Omit<CardProps, 'caption'> {
  lead?: ComponentChildren;
}

/** The frame of a view: its one main heading, a sentence, and its parts one under another. */
export function View({ title, lead, actions, class: extra = '', children }: ViewProps) {
  return (
    <div class={`stack ${extra}`}>
      <div class="view-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class="disclosure" open={open}>
      <summary>
        <Icon name="right" />
        {summary}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
