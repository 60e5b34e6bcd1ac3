import { type Difference, parseJson } from '../core/json.js';
import { exactJson, withDigits } from '../core/long-integers.js';
import type { Mask } from '../core/secrets.js';
import { asText, clip, list } from '../core/text.js';
import { outputOf, type ToolCall, toolCallsOf } from '../model/message.js';
import type { Case } from '../model/suite.js';
import { conversationOf, repliesIn } from '../model/turns.js';
import { type Detector, masking } from './masking.js';
import { hiddenDifference, withVisibleEscapes } from './unicode.js';

const UNREAD = Symbol('unread');
const QUOTE_LIMIT = 120;
/** Escapes take up some of a quote. */
const SURELY_QUOTED = 100;
const MOST_DIFFERENCES = 5;
const WORD = /^[\p{L}_][\p{L}\p{N}_-]{0,39}$/u;

/** As `parseJson`, but a long integer is its digits, which is how cases and settings hold one. */
export function parseUnrounded(value: unknown, parsed = parseJson(value)): unknown {
  const exact = typeof value === 'string' && parsed !== undefined ? exactJson(value) : undefined;
  return exact === undefined ? parsed : withDigits(exact);
}

/** One answer under inspection. Each view of it is worked out once, and only if a check asks for it. */
export class AnswerView {
  readonly output: unknown;
  private parsed: unknown = UNREAD;
  private exact: unknown = UNREAD;
  private written?: string;
  private toolCalls?: ToolCall[];
  private masker?: Mask;

  constructor(
    readonly testCase: Case,
    private readonly detectors: readonly Detector[] = [],
    private readonly maskKeys: Mask = (text) => text,
  ) {
    this.output = outputOf(testCase);
  }

  forCase(testCase: Case): AnswerView {
    return new AnswerView(testCase, this.detectors, this.maskKeys);
  }

  get text(): string {
    this.written ??= asText(this.output);
    return this.written;
  }

  /** Undefined when the output is not JSON. */
  get json(): unknown {
    if (this.parsed === UNREAD) this.parsed = parseJson(this.output);
    return this.parsed;
  }

  /** `json` for comparing: a long integer is its digits. */
  get unrounded(): unknown {
    if (this.exact === UNREAD) this.exact = parseUnrounded(this.output, this.json);
    return this.exact;
  }

  get calls(): ToolCall[] {
    this.toolCalls ??= toolCallsOf(this.testCase);
    return this.toolCalls;
  }

  /** What a check that searches looks in: the output, or every reply of a conversation that is graded whole. */
  get spoken(): string {
    return this.testCase.grade ? repliesIn(conversationOf(this.testCase)).join('\n') : this.text;
  }

  /** What was said and the arguments of its tool calls: all that the application wrote. */
  get everything(): string {
    return [this.spoken, ...this.calls.map((call) => asText(call.arguments))].join('\n');
  }

  /** The parser's own message is no use here: it quotes a piece of the output, which may be half of a secret. */
  get whyNotJson(): string {
    const text = this.text.trim();
    if (!text) return 'the output is empty, not JSON';
    if (text.startsWith('```')) return 'the output is not JSON: it is wrapped in a code fence';
    if (/^[{[]/.test(text) && !/[}\]]$/.test(text)) {
      return `the output is not valid JSON: it ends with …${this.mask(text)
        .slice(-40)
        .replace(/^[\udc00-\udfff]/, '')}`;
    }
    return `the output is not valid JSON: ${this.quote(text)}`;
  }

  mask(text: string): string {
    if (this.detectors.length === 0) return this.maskKeys(text);
    this.masker ??= masking(this.detectors, this.everything);
    return this.masker(this.maskKeys(text));
  }

  /** A value as JSON for a reason. Masking comes first, since a clipped secret would no longer be recognised. */
  quote(value: unknown): string {
    return value === undefined ? 'nothing' : clip(withVisibleEscapes(this.mask(JSON.stringify(value))), QUOTE_LIMIT);
  }

  /** As `quote`, but a plain word goes bare unless it could be taken for another type of value. */
  show(value: unknown): string {
    const bare = typeof value === 'string' && WORD.test(value) && !/^(true|false|null|nothing)$/.test(value);
    return bare ? this.mask(value) : this.quote(value);
  }

  showAll(values: readonly unknown[]): string {
    return list(values.map((value) => this.show(value)));
  }

  /** "category: expected billing, got shipping". */
  explain(found: readonly Difference[]): string | undefined {
    if (found.length === 0) return undefined;
    const lines = found.slice(0, MOST_DIFFERENCES).map(({ path, expected, got }) => {
      const place = path && `${clip(this.mask(path), QUOTE_LIMIT)}: `;
      const texts = typeof expected === 'string' && typeof got === 'string';
      const hidden = texts && hiddenDifference(this.mask(expected), this.mask(got), SURELY_QUOTED);
      return `${place}expected ${this.show(expected)}, got ${this.show(got)}${hidden ? ` (${hidden})` : ''}`;
    });
    if (found.length > lines.length) lines.push(`and ${found.length - lines.length} more`);
    return lines.join('; ');
  }
}
