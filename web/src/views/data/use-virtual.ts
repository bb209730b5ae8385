import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';

type Options = VirtualizerOptions<HTMLElement, HTMLElement>;
type OwnOptions = Pick<
  Options,
  'count' | 'estimateSize' | 'horizontal' | 'overscan' | 'scrollMargin' | 'scrollPaddingStart'
>;

/** Which items along one axis of the scroller are in sight, and the room that the others take before and after. */
export function useVirtual(scroller: RefObject<HTMLElement | null>, own: OwnOptions) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const options: Options = {
    ...own,
    getScrollElement: () => scroller.current,
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => redraw(undefined),
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());

  const items = virtualizer.getVirtualItems();
  const margin = own.scrollMargin ?? 0;
  return {
    indices: items.map(({ index }) => index),
    before: (items[0]?.start ?? margin) - margin,
    after: virtualizer.getTotalSize() - ((items.at(-1)?.end ?? margin) - margin),
    reveal: (index: number) => virtualizer.scrollToIndex(index),
  };
}
