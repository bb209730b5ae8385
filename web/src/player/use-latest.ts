import { useRef } from 'preact/hooks';

/** The value, or while there is none the one before it, so that the screen does not blink between steps. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
