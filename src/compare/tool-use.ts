// Which tools head calls in more or fewer cases than base does. It is shown, and decides nothing.
import { remember } from '../core/remember.js';
import { showsCalls, toolCallsOf } from '../model/message.js';
import type { ToolUse } from '../model/report.js';
import type { Plan } from '../plan/plan.js';
import { signTest } from '../stats/sign-test.js';
import type { CasePair, MeasuredTrial } from '../trials/measured.js';
import { extendAll, type Side, type Sides } from '../trials/pair.js';

const SIDES = ['base', 'head'] as const;
/** The chance of showing any tool whose count moved only by noise. */
const ALPHA = 0.05;
/** A tool has appeared or disappeared once so many trials have it on one side, and none has it on the other. */
const SIGHTINGS = 5;
/** Only so many tools are retried, since a model can make up any number of names. */
const MOST_RETRIED = 5;

/** One tool's cases, by who called it in the first trial. */
interface Use extends Sides<CasePair[]> {
  tool: string;
  onBoth: number;
}

/** Undefined unless both sides show their calls. */
function toolsIn({ measured }: MeasuredTrial): Sides<Set<string>> | undefined {
  if (SIDES.some((side) => measured[side].result.stopped_at === 'output' || !showsCalls(measured[side].answered)))
    return undefined;
  const names = (side: Side): Set<string> => new Set(toolCallsOf(measured[side].answered).map(({ name }) => name));
  return { base: names('base'), head: names('head') };
}

function usesOf(pairs: readonly CasePair[]): Use[] {
  const uses = new Map<string, Use>();
  for (const pair of pairs) {
    const tools = toolsIn(pair.first);
    if (!tools) continue;
    for (const tool of new Set([...tools.base, ...tools.head])) {
      const use = remember(uses, tool, () => ({ tool, base: [], head: [], onBoth: 0 }));
      if (tools.base.has(tool) && tools.head.has(tool)) use.onBoth++;
      else use[tools.base.has(tool) ? 'base' : 'head'].push(pair);
    }
  }
  return [...uses.values()];
}

/** Retries the few cases in which one side alone calls a tool, for as long as each round has that again. */
async function recurs(use: Use): Promise<boolean> {
  const [side, other] = use.head.length > 0 ? (['head', 'base'] as const) : (['base', 'head'] as const);
  const pairs = use[side];
  for (let seen = pairs.length, retry = 0; seen < SIGHTINGS; retry++) {
    await extendAll(pairs, retry + 2);
    const round = pairs
      .flatMap(({ retries }) => retries.slice(retry, retry + 1))
      .flatMap((trial) => toolsIn(trial) ?? []);
    const again = round.filter((tools) => tools[side].has(use.tool)).length;
    if (again === 0 || round.some((tools) => tools[other].has(use.tool))) return false;
    seen += again;
  }
  return true;
}

/** The largest change comes first. */
export async function toolUse({ suites }: Plan, pairs: readonly CasePair[]): Promise<ToolUse[] | undefined> {
  const change = ({ base, head }: Use): number => Math.abs(head.length - base.length);
  const moved = usesOf(pairs).filter(({ base, head }) => base.length + head.length > 0);
  moved.sort((a, b) => change(b) - change(a));
  const oneSided = moved.filter(({ base, head, onBoth }) => onBoth === 0 && base.length * head.length === 0);
  const wobbles = moved.some(({ base, head }) => base.length * head.length > 0);
  const isShown = async (use: Use): Promise<boolean> => {
    const counts = [use.base.length, use.head.length];
    if (2 * signTest(Math.max(...counts), Math.min(...counts)) <= ALPHA / moved.length) return true;
    if (!oneSided.includes(use)) return false;
    if (change(use) >= SIGHTINGS) return true;
    // Saved outputs cannot be retried, so the other tools have to show whether the agent is noisy.
    return suites.head.target ? oneSided.indexOf(use) < MOST_RETRIED && recurs(use) : !wobbles;
  };
  const shown = await Promise.all(moved.map(isShown));
  const rows = moved
    .filter((_, index) => shown[index])
    .map(({ tool, base, head, onBoth }) => {
      // A name is a model's text, so the policies of the cases that have it apply.
      const masks = [...base, ...head].flatMap(({ match }) =>
        SIDES.flatMap((side) => suites[side].inspector.masker(match.cases[side]) ?? []),
      );
      return {
        tool: masks.reduce((text, mask) => mask(text), tool),
        base: base.length + onBoth,
        head: head.length + onBoth,
      };
    });
  return rows.length > 0 ? rows : undefined;
}
