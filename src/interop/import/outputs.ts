import type { Fields } from '../../core/values.js';
import type { Needs } from './needs.js';
import type { Prompt } from './prompts.js';
import type { Provider } from './providers.js';
import type { Test } from './tests.js';

export interface Pair {
  prompt: Prompt;
  provider: Provider;
}

/** How a pair's outputs come to be. */
export interface Outputs {
  kind: 'saved' | 'prompt' | 'url' | 'echo' | 'promptfoo';
  /** The variables that every case must have. */
  names: string[];
  /** No output is a number or a boolean. */
  textOnly?: boolean;
  outputOf?: (test: Test) => unknown;
  /** Adds the target's files and notes. `role` starts its variables' names, and `graded` says that promptfoo checks its answers. */
  target?: (suite: { stem: string; role: string; needs: Needs; graded: boolean }) => Fields;
}
