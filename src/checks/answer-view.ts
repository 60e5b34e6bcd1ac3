import { type Difference, parseJson } from '../core/json.js';
import { asText, clip, list } from '../core/text.js';
import { outputOf, type ToolCall, toolCallsOf } from '../model/message.js';
import type { Case } from '../model/suite.js';
import { type Detector, masking } from './masking.js';

const UNREAD = Symbol('unread');
const QUOTE_LIMIT = 120;
const MOST_DIFFERENCES = 5;
const WORD = /^[\p{L}_][\p{L}\p{N}_-]{0,39}$/u;

/** One answer under inspection. Each view of it is worked out once, and only if a check asks for it. */
export class AnswerView {
  readonly output: unknown;
  private parsed: unknown = UNREAD;
  private written?: string;
  private toolCalls?: ToolCall[];
  private masker?: (text: string) => string;

  constructor(
    readonly testCase: Case,
    private readonly detectors: readonly Detector[],
  ) {
    this.output = outputOf(testCase);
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

  get calls(): ToolCall[] {
    this.toolCalls ??= toolCallsOf(this.testCase);
    return this.toolCalls;
  }

  /** The output and the arguments of its tool calls: all that the application wrote. */
  get everything(): string {
    return [this.text, ...this.calls.map((call) => asText(call.arguments))].join('\n');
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
    if (this.detectors.length === 0) return text;
    this.masker ??= masking(this.detectors, this.everything);
    return this.masker(text);
  }

  /** A value as JSON for a reason. Masking comes first, since a clipped secret would no longer be recognised. */
  quote(value: unknown): string {
    return value === undefined ? 'nothing' : clip(this.mask(JSON.stringify(value)), QUOTE_LIMIT);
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
      return `${place}expected ${this.show(expected)}, got ${this.show(got)}`;
    });
    if (found.length > lines.length) lines.push(`and ${found.length - lines.length} more`);
    return lines.join('; ');
  }
}
