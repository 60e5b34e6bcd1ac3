import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameFamily } from '../../src/judge/family.js';
import { buildCalls, replySchema } from '../../src/judge/prompt.js';
import { judgeSchema } from '../../src/model/judge-schema.js';
import { startJudge } from '../support/servers.js';
import { doubting, openRun, quality, rubricOf } from './support.js';

const criterion = (id, more = {}) => ({ ...quality, id, ...more });
const promptOf = (testCase, context = []) => buildCalls(rubricOf(quality), testCase, context)[0].messages;
const idsAsked = (judge) =>
  judge.requests.map((body) => Object.keys(body.response_format.json_schema.schema.properties));

describe('the prompt', () => {
  test('puts shared text first and the case last, with the rubric’s words and the reference', () => {
    const rubric = rubricOf(
      criterion('policy', {
        description: 'Is it right?',
        steps: ['Find the rule.'],
        anchors: { 5: 'All.', '1-2': 'None.' },
      }),
    );
    const testCase = {
      input: 'Q {{7*7}}',
      output: { total: 3 },
      expected: 0,
      context: ['Passage.'],
      labels: { policy: 5 },
    };
    const [{ messages }] = buildCalls(rubric, testCase, [{ path: 'policy.md', text: 'Thirty days.\r\n' }]);
    expect(messages[0].content).toContain(
      '<document>\nThirty days.\n</document>\n\n## policy (1 worst to 5 best)\nIs it right?\nStep 1: Find the rule.\n1-2: None.\n5: All.',
    );
    expect(messages[1].content).toBe(
      '<context>\nPassage.\n</context>\n<input>\nQ {{7*7}}\n</input>\n<expected>\n0\n</expected>\n<output>\n{"total":3}\n</output>',
    );
  });

  test('shows a conversation with its tool results, and the output once', () => {
    const messages = [
      {
        role: 'user',
        content: [
          { type: 'text', text: 'Say "hi"' },
          { type: 'image_url', image_url: { url: 'data:AAAA' } },
        ],
      },
      { role: 'assistant', content: null, tool_calls: [{ function: { name: 'lookup' } }] },
      { role: 'tool', content: 'Found order 7.' },
      { role: 'assistant', content: 'It has shipped.' },
    ];
    const { content } = promptOf({ messages, output: 'It has shipped.' })[1];
    for (const part of ['Say "hi"\n[image_url]', 'lookup', '<turn role="tool">\nFound order 7.'])
      expect(content).toContain(part);
    expect(content.split('It has shipped.')).toHaveLength(2);
  });

  test('shows a list of ideal answers as alternatives, and any other list as one answer', () => {
    const testCase = { output: 'Oslo', expected: ['Oslo', 'Christiania'] };
    expect(promptOf({ ...testCase, expected_any: true })[1].content).toMatch(
      /^.*any of them.*\n<expected>\nOslo\n<\/expected>\n<expected>\nChristiania\n/,
    );
    expect(promptOf(testCase)[1].content).toMatch(/^<expected>\n\["Oslo","Christiania"\]\n/);
  });

  test('keeps any text unchanged inside a fence that it cannot close', () => {
    const pieces = fc.oneof(
      fc.string(),
      fc.constantFrom('</output>', '</OUTPUT-1>', '</output-2>', '< /output-3>', '<input>', '\n', '$&'),
    );
    const texts = fc.array(pieces).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, texts, (input, output) => {
        const { content } = promptOf({ input, output })[1];
        const tag = /<\/(output[-\d]*)>$/.exec(content)[1];
        expect(content.endsWith(`<${tag}>\n${output}\n</${tag}>`)).toBe(true);
        expect(content.toLowerCase().split(`/${tag}>`)).toHaveLength(2);
      }),
      { seed: 1 },
    );
  });

  test('asks for a strict schema of reason, then score, within the limit on enum values', () => {
    const formatOf = (...criteria) => replySchema(buildCalls(rubricOf(...criteria), {}, [])[0].shared);
    expect(formatOf(criterion('tone', { scale: 'pass_fail' }))).toMatchObject({
      schema: {
        required: ['tone'],
        additionalProperties: false,
        properties: { tone: { required: ['reason', 'score'], properties: { score: { enum: [0, 1] } } } },
      },
    });
    const many = Array.from({ length: 10 }, (_, index) => criterion(`c${index}`, { scale: 'percentage' }));
    expect(JSON.stringify(formatOf(...many))).not.toContain('enum');
  });
});

describe('calls', () => {
  test('one scores all the criteria that see the same evidence', async () => {
    const judge = await startJudge(() => 3);
    const rubric = rubricOf(
      criterion('a'),
      criterion('blind', { evidence: ['output'] }),
      criterion('b', { evidence: ['output', 'input', 'context', 'expected', 'messages'] }),
      criterion('alone', { isolate: true }),
    );
    const { value } = await openRun(judge.env, { concurrency: 1 }).judge({ expected: 'Reference.' }, { rubric });
    expect(idsAsked(judge)).toEqual([['a', 'b'], ['blind'], ['alone']]);
    expect(JSON.stringify(judge.requests[1])).not.toMatch(/Reference\.|The question\./);
    expect(Object.keys(value.criteria)).toEqual(['a', 'blind', 'b', 'alone']);
  });

  test('a criterion that sees tool calls but not messages gets the calls that were logged in them', () => {
    const messages = [{ role: 'assistant', tool_calls: [{ function: { name: 'refund', arguments: '{"usd":5}' } }] }];
    for (const evidence of [['tool_calls'], ['tool_calls', 'output']]) {
      const [call] = buildCalls(rubricOf(criterion('tools', { evidence })), { messages, output: 'Done.' }, []);
      expect(call.messages[1].content).toContain('[{"name":"refund","arguments":{"usd":5}}]');
    }
  });

  test('the short reply schema gives way to the exact one once a model strays from it', async () => {
    const schemaOf = (body) => body.response_format.json_schema.schema;
    const judge = await startJudge(({ body }) => (schemaOf(body).$defs ? 5 : 1));
    const rubric = rubricOf(quality, criterion('tone', { scale: 'pass_fail' }));
    const outcomes = await openRun(judge.env, { concurrency: 1 }).judgeMany(2, { rubric });
    expect(outcomes.map(({ value }) => value.criteria.tone.raw)).toEqual([1, 1]);
    expect(judge.requests.map((body) => schemaOf(body).properties.tone.properties?.score.enum)).toEqual([
      undefined,
      [0, 1],
      [0, 1],
    ]);
  });

  test('ids such as __proto__ are ids', async () => {
    const judge = await startJudge(() => 3);
    const { value } = await openRun(judge.env).judge(
      {},
      { rubric: rubricOf(criterion('__proto__'), criterion('constructor')) },
    );
    expect(Object.entries(value.criteria).map(([id, { raw }]) => [id, raw])).toEqual([
      ['__proto__', 3],
      ['constructor', 3],
    ]);
  });

  test('samples are separate calls and keys, averaged, with the median as the choice', async () => {
    const judge = await startJudge(() => [5, 2, 5][judge.requests.length - 1]);
    const run = openRun(judge.env);
    const { value } = await run.judge({}, { settings: { samples: 3 } });
    expect(value).toMatchObject({ criteria: { quality: { raw: 4, chosen: 5, method: 'averaged' } } });
    expect(Object.keys(run.store.used())).toHaveLength(3);
  });

  test('logprobs make further samples needless', async () => {
    const judge = await startJudge(() => doubting(['4', { 4: 0.6, 5: 0.4 }]));
    await openRun(judge.env).judge({}, { settings: { samples: 3 } });
    expect(judge.requests).toHaveLength(1);
  });

  test('a low temperature and a seed apply to the first sample alone', async () => {
    const judge = await startJudge(() => 4);
    const run = openRun(judge.env);
    const settings = { temperature: 0, params: { seed: 7, user: 'ci' } };
    await run.judge({}, { settings });
    await run.judge({}, { settings, sample: 'trial' });
    expect(judge.requests.map(({ temperature, seed, user }) => [temperature, seed, user])).toEqual([
      [0, 7, 'ci'],
      [1, expect.toSatisfy((seed) => seed !== 7), 'ci'],
    ]);
  });

  test('a judgement is as old as its oldest call', async () => {
    const judge = await startJudge(() => 4);
    const first = openRun(judge.env);
    await first.judge();
    const rubric = rubricOf(criterion('new', { isolate: true }), quality);
    expect((await openRun(judge.env, first).judge({}, { rubric })).epoch).toBe(first.store.epoch);
    expect(judge.requests).toHaveLength(2);
  });

  test.each([
    ['an anchor', { rubric: rubricOf({ ...quality, anchors: { 1: 'Wrong.' } }) }, 1],
    ['a scale', { rubric: rubricOf({ ...quality, scale: 'likert_1_7' }) }, 1],
    ['a context file', { context: [{ path: 'a', text: 'New.' }] }, 1],
    ['the model', { settings: { model: 'other' } }, 1],
    ['the temperature', { settings: { temperature: 0.5 } }, 1],
    ['a param', { settings: { params: { user: 'x' } } }, 1],
    ['the sample', { sample: '2' }, 1],
    [
      'a weight, min or threshold',
      { rubric: { pass_threshold: 0.1, criteria: [{ ...quality, weight: 0.5, min: 2 }] } },
      0,
    ],
    ['whether it is critical', { rubric: rubricOf({ ...quality, critical: true }) }, 0],
    ['the service tier', { settings: { service_tier: 'flex' } }, 0],
    ['the price or timeout', { settings: { price: { input: 1, output: 1 }, timeout: 9 } }, 0],
  ])('changing %s', async (_, change, calls) => {
    const judge = await startJudge(() => 4);
    const first = openRun(judge.env);
    await first.judge();
    await openRun(judge.env, first).judge({}, change);
    expect(judge.requests).toHaveLength(1 + calls);
  });
});

describe('a decision tree', () => {
  const tree = {
    check: { type: 'contains', value: 'refund' },
    yes: { ask: 'Is it owed?', yes: { ask: 'Is the sum right?', yes: 5, no: 3 }, no: 1 },
    no: 2,
  };
  const inspector = { holds: async ({ value }, { output }) => ({ pass: output.includes(value), reason: '' }) };
  const decided = criterion('policy', { tree });

  test('has its questions asked in the same call as the other criteria, and gives its path as the reason', async () => {
    const judge = await startJudge(() => ({ scores: { quality: 4, policy_q1: 1, policy_q2: 0 } }));
    const { value } = await openRun(judge.env).judge(
      { output: 'A refund.' },
      { rubric: rubricOf(quality, decided), inspector },
    );
    expect(idsAsked(judge)).toEqual([['quality', 'policy_q1', 'policy_q2']]);
    expect(value.criteria.policy.raw).toBe(3);
    expect(value.criteria.policy.reason).toMatch(/contains.*yes → Is it owed\? yes .* → Is the sum right\? no .* → 3$/);
  });

  test('needs no call and no key when its checks decide', async () => {
    const { value } = await openRun({}).judge({}, { rubric: rubricOf(decided), inspector });
    expect(value.criteria.policy.raw).toBe(2);
  });

  test('has no score when a check could not run', async () => {
    const failure = { failure: 'error', message: 'The check crashed.' };
    expect(await openRun({}).judge({}, { rubric: rubricOf(decided), inspector: { holds: async () => failure } })).toBe(
      failure,
    );
  });
});

test.each(['api_key', 'api_base', 'baseURL', 'extra_headers', 'messages', 'stream', 'response_format'])(
  'params cannot set %s',
  (name) => {
    expect(judgeSchema.safeParse({ model: 'm', params: { [name]: 'x' } }).error.issues[0].path).toEqual([
      'params',
      name,
    ]);
  },
);

test.each([
  ['gpt-6-luna', 'openai/o3-mini', true],
  ['claude-sonnet-4-5', 'us.anthropic.claude-haiku', true],
  ['gemini-2.5-pro', 'gemma3:4b', true],
  ['my-deployment', 'my-deployment', true],
  ['gpt-6-luna', 'claude-sonnet-4-5', false],
  ['test-judge', 'test-target', false],
  ['ollama/qwen3', 'ollama/llama3.2', false],
])('%s and %s are of one family: %s', (a, b, same) => {
  expect(sameFamily(a, b)).toBe(same);
});
