import { Observer } from '../calls/observer.js';
import type { Env } from '../core/secrets.js';
import type { Suite } from '../model/suite.js';
import { programEnvironment } from '../process/environment.js';
import { withPreload } from '../process/preload.js';
import type { Application } from './site.js';

function limitsLatency({ gate, checks, cases }: Suite): boolean {
  const all = [...checks, ...cases.flatMap((testCase) => testCase.checks ?? [])];
  return gate.max_rise.latency_ms !== undefined || all.some(({ type }) => type === 'latency');
}

/** What follows a program's model calls, and `relayed`, which gives its environment what sends them there. */
export async function observerOf(
  { suite, settings, context, variables }: Application,
  { rehearses = false } = {},
): Promise<{ observer: Observer; relayed(env: Env): Env }> {
  const { name, store, llm, runtime } = context;
  const job = programEnvironment(context.env);
  const observer = new Observer({
    application: name,
    relay: runtime.relay,
    store,
    account: llm.account(name),
    env: { ...job, ...variables },
    jobEnv: Object.fromEntries(Object.entries(job).filter(([variable]) => !(variable in (settings.env ?? {})))),
    replay: settings.replay,
    price: settings.price,
    timed: limitsLatency(suite),
    rehearses,
    onLog: (log, trial) => runtime.traces?.of(suite.file, trial).attempts.push(log),
  });
  // A suite that sets this to nothing has its calls made directly.
  const added = variables.RUBRIC_GATE_RELAY === '' ? {} : await observer.variables();
  return { observer, relayed: (env) => ({ ...withPreload(env), ...added }) };
}
