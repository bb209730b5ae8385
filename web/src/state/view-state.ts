import { computed } from '@preact/signals';
import { type GenericSchema, safeParse } from 'valibot';
import type { Json } from './project.ts';
import { annotate, project } from './store.ts';

/**
 * A view's own small state, saved and shared with the project. A project may come from a stranger, so a saved value
 * that does not fit the schema gives way to `initial`.
 */
export function viewState<State>(key: string, schema: GenericSchema<unknown, State>, initial: State) {
  const saved = computed(() => project.value.viewState[key]);
  const state = computed(() => {
    const parsed = safeParse(schema, saved.value);
    return parsed.success ? parsed.output : initial;
  });
  return {
    get value(): State {
      return state.value;
    },
    set value(next: State) {
      annotate({ viewState: { ...project.peek().viewState, [key]: next as Json } });
    },
  };
}
