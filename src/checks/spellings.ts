interface Spelling {
  type: string;
  /** Settings that the name implies. */
  implies?: Record<string, unknown>;
  /** Keys as written, to the keys that they stand for. */
  keys?: Record<string, string>;
}

const IGNORING_CASE = { ignore_case: true };
const AS_ANY = { value: 'any', values: 'any' };
const AS_FILE = { module: 'file', path: 'file', function: 'file' };
const AS_MAX = { value: 'max', threshold: 'max', limit: 'max' };
const AS_THRESHOLD = { min: 'threshold', value: 'passages' };
const AS_TOOLS = { tool: 'tools', name: 'tools', names: 'tools', value: 'tools', values: 'tools', order: 'tools' };

/** Other tools' names for our checks, and the keys that people reach for. The first name of a row is our own. */
const ROWS: [names: string[], keys?: Spelling['keys'], implies?: Spelling['implies']][] = [
  [['equals', 'equal', 'exact_match']],
  [['contains', 'contains_all'], { values: 'all' }],
  [['contains', 'contains_any'], AS_ANY],
  [['contains', 'icontains', 'icontains_all'], { values: 'all' }, IGNORING_CASE],
  [['contains', 'icontains_any'], AS_ANY, IGNORING_CASE],
  [['regex', 'matches'], { value: 'pattern' }],
  [['json_path', 'jsonpath'], { equals: 'value' }],
  [['numeric', 'number', 'numeric_tolerance']],
  [['edit_distance', 'levenshtein'], { threshold: 'max' }],
  [['is_json', 'json'], { value: 'schema' }],
  [['contains_json'], { value: 'schema' }],
  [['latency'], { max: 'max_ms', threshold: 'max_ms' }],
  [['cost'], { max: 'max_usd', threshold: 'max_usd' }],
  [['javascript', 'typescript', 'module', 'custom'], AS_FILE],
  [['python'], AS_FILE],
  [['command'], { run: 'command' }],
  [['required_tools', 'tools_required', 'tool_called', 'tools_called'], AS_TOOLS],
  [['forbidden_tools', 'tools_forbidden', 'tool_not_called'], AS_TOOLS],
  [['allowed_tools', 'tools_allowed'], AS_TOOLS],
  [['tool_arguments', 'tool_args'], { name: 'tool', args: 'arguments' }],
  [['tool_order', 'tool_sequence'], AS_TOOLS],
  [['max_steps', 'step_budget', 'max_tool_calls'], AS_MAX],
  [['no_repeated_calls', 'repeated_calls'], AS_MAX],
  [['no_secrets', 'secrets']],
  [['no_pii', 'pii', 'no_personal_data']],
  [['retrieval_recall', 'recall'], AS_THRESHOLD],
  [['retrieval_precision', 'precision'], AS_THRESHOLD],
  [['reciprocal_rank', 'mrr'], AS_THRESHOLD],
  [['forbidden_phrases'], { value: 'phrases', values: 'phrases' }],
];

const SPELLINGS = new Map<string, Spelling>();
for (const [names, keys, implies] of ROWS) {
  const [type = ''] = names;
  for (const name of names) if (!SPELLINGS.has(name)) SPELLINGS.set(name, { type, keys, implies });
}

/** A check as people write it (`starts-with`, `not-icontains`, a bare type name), in our own spelling. */
export function respell(written: unknown): unknown {
  const check = typeof written === 'string' ? { type: written } : written;
  if (typeof check !== 'object' || !check || !('type' in check) || typeof check.type !== 'string') return written;
  const snake = check.type.replaceAll('-', '_');
  const name = snake.replace(/^not_/, '');
  const { type, keys = {}, implies } = SPELLINGS.get(name) ?? { type: name };
  const entries = Object.entries(check).map(([key, value]) => {
    const ours = Object.hasOwn(keys, key) ? keys[key] : undefined;
    // With both spellings present, the stray one stays and is reported as an unknown key.
    return [ours && !(ours in check) ? ours : key, value];
  });
  return { ...implies, ...(name !== snake && { not: true }), ...Object.fromEntries(entries), type };
}
