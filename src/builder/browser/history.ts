import { useEffect, useState } from 'preact/hooks';
import type { Draft } from '../draft.js';

export interface History {
  draft: Draft;
  /** Edits that name the same `field` one after another are undone as one. */
  set(draft: Draft, field?: string): void;
  undo?: () => void;
  markSaved(): void;
}

const UNDO_STEPS = 100;

/** The draft and its past. The browser asks before the page is left with edits that were not downloaded. */
export function useHistory(first: () => Draft): History {
  const [{ draft, past }, setState] = useState<{ draft: Draft; past: Draft[]; field?: string }>(() => ({
    draft: first(),
    past: [],
  }));
  const [saved, setSaved] = useState(draft.text);
  useEffect(() => {
    window.onbeforeunload = draft.text === saved ? null : (event): void => event.preventDefault();
  }, [draft.text, saved]);
  const previous = past.at(-1);
  return {
    draft,
    set: (next, field) =>
      setState((state) => {
        const continues = field !== undefined && field === state.field;
        return {
          draft: next,
          field,
          past: continues ? state.past : [...state.past.slice(1 - UNDO_STEPS), state.draft],
        };
      }),
    undo: previous && (() => setState({ draft: previous, past: past.slice(0, -1) })),
    markSaved: () => setSaved(draft.text),
  };
}
