import { useMemo } from 'preact/hooks';

/** The value, or while there is none the one before it, so that the screen does not blink. A new `owner` forgets it. */
export function useLatest<Value>(value: Value | undefined, owner?: unknown): Value | undefined {
  const kept = useMemo((): { value?: Value } => ({}), [owner]);
  kept.value = value ?? kept.value;
  return kept.value;
}
