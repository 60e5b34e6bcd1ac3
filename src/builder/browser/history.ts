import { useState } from 'preact/hooks';
import { useListener } from '../../report/page/listener.js';

export interface History<State> {
  state: State;
  /** Changes with the same `run` are undone as one, unless there is a pause between them. */
  set(state: State, run?: string): void;
  /** Changes the state without making a step of it. */
  amend(state: State): void;
  undo?: () => void;
  redo?: () => void;
}

interface Steps<State> {
  states: State[];
  /** Undo and Redo only move this. */
  at: number;
  last?: { run?: string; time: number };
}

const UNDO_STEPS = 200;
/** Longer than the gap between two words, and shorter than stopping to think. */
const PAUSE_MS = 1000;

/** Names the typing or deleting at `place`, so that it is undone as one. A paste, a cut or a new line has no name. */
export function runOf(event: Event, place: string): string | undefined {
  const { inputType, data, isComposing } = event as InputEvent;
  if (isComposing || (inputType === 'insertText' && data?.length === 1)) return `typing ${place}`;
  return /^deleteContent/.test(inputType) ? `deleting ${place}` : undefined;
}

/** A state that can be undone and redone, also from the keyboard. Inputs under `.own-undo` keep the browser's undo. */
export function useHistory<State>(first: () => State): History<State> {
  const [{ states, at }, setSteps] = useState<Steps<State>>(() => ({ states: [first()], at: 0 }));
  const move = (by: number): void =>
    setSteps((steps) => (steps.states[steps.at + by] ? { states: steps.states, at: steps.at + by } : steps));
  useListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    if ((event.target as Element).closest('.own-undo')) return;
    event.preventDefault();
    move(key === 'y' || event.shiftKey ? 1 : -1);
  });
  return {
    state: states[at] as State,
    set: (next, run) =>
      setSteps(({ states, at, last }) => {
        const time = Date.now();
        const continues = run !== undefined && run === last?.run && time - last.time < PAUSE_MS;
        const past = states.slice(0, continues ? at : at + 1).slice(-UNDO_STEPS);
        return { states: [...past, next], at: past.length, last: { run, time } };
      }),
    amend: (next) => setSteps((steps) => ({ ...steps, states: steps.states.with(steps.at, next) })),
    undo: at > 0 ? () => move(-1) : undefined,
    redo: at < states.length - 1 ? () => move(1) : undefined,
  };
}
