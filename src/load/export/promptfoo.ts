import { stringify } from 'yaml';
import type { Criterion } from '../../model/rubric-schema.js';
import { scaleOf } from '../../model/scale.js';
import { criterionGaps, type Exportable, type Exported, type ExportedSuite, instructions, sees } from './exported.js';

const HEADER = `# Written by rubric-gate export. In a promptfoo config: defaultTest: file://THIS_FILE
# The judge is shown these variables of a test, where it has them: input, expected, context, messages, tool_calls.
`;

const VARIABLES = {
  context: 'Context',
  input: 'Input',
  messages: 'Conversation',
  tool_calls: 'Tool calls',
  expected: 'Reference answer',
} as const;

export function toPromptfoo({ rubric, suite }: Exportable): Exported {
  const test = {
    threshold: rubric.pass_threshold,
    options: suite?.judge && { provider: `openai:chat:${suite.judge.model}` },
    assert: rubric.criteria.map((criterion) => ({
      type: 'llm-rubric',
      metric: criterion.id,
      weight: criterion.weight,
      value: rubricText(criterion, suite),
    })),
  };
  const gaps = criterionGaps(rubric, ({ min }, lose) => {
    const message = `min (${min}) is left out: under a test's threshold, promptfoo lets no single assertion fail the test`;
    if (min !== undefined)
      lose('min', message, 'To enforce it, give the test an assertScoringFunction that reads this metric.');
  });
  return { text: HEADER + stringify(test, { lineWidth: 0, blockQuote: 'literal' }), gaps };
}

function rubricText(criterion: Criterion, suite?: ExportedSuite): string {
  const { kind, low, high } = scaleOf(criterion);
  const anchors = Object.entries(criterion.anchors ?? {}).map(([level, text]) => `${level}: ${text}`);
  const scoring =
    kind === 'pass_fail'
      ? 'Give the score 1 for pass and 0 for fail.'
      : `Choose a level from ${low} to ${high}, and give the score (level - ${low}) / ${high - low}.`;
  const own = [`Criterion: ${criterion.id}`, ...instructions(criterion, suite), ...anchors, scoring].join('\n');
  const shown = Object.entries(VARIABLES)
    .filter(([name]) => sees(criterion, name as keyof typeof VARIABLES))
    .map(
      ([name, title]) => `{% if ${name} %}${title}: {{ ${name} if ${name} is string else ${name} | dump }}{% endif %}`,
    );
  return [asLiteral(own), ...shown].join('\n');
}

/** promptfoo renders an assertion's value with Nunjucks. */
function asLiteral(text: string): string {
  return text.replace(/\{+[{%#]|#\}/g, (marks) => `{{ "${marks}" }}`);
}
