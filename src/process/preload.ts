import { delimiter } from 'node:path';
import { packageFile } from '../core/package-file.js';
import type { Env } from '../core/secrets.js';

/**
 * Has every Node and Python program that inherits these variables load `runners/preload` before its own code. The
 * preload does nothing until RUBRIC_GATE_OPENED or RUBRIC_GATE_RELAY is set too.
 */
export function withPreload(env: Env): Env {
  const option = `--require ${JSON.stringify(packageFile('runners', 'preload', 'node.cjs'))}`;
  return {
    ...env,
    NODE_OPTIONS: [option, env.NODE_OPTIONS].filter(Boolean).join(' '),
    PYTHONPATH: [packageFile('runners', 'preload'), env.PYTHONPATH].filter(Boolean).join(delimiter),
  };
}
