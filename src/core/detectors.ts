// Finds sensitive text by its form. secrets.ts finds the secrets whose values the run knows.

export const MASK = '[masked]';

/** One kind of text that a policy looks for. */
export interface Detector {
  /** As a reason names it: "an email address". */
  label: string;
  /** Global, and linear in the text. With a group, only the group, which must end the match, is sensitive. */
  pattern: RegExp;
  /** Tells a real match from a lookalike, as a checksum does. The match begins at `start` in `text`. */
  accepts?(match: string, text: string, start: number): boolean;
}

export type Span = [start: number, end: number];

export function spansOf({ pattern, accepts }: Detector, text: string): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const sensitive = match[1] ?? match[0];
    const start = pattern.lastIndex - sensitive.length;
    if (!accepts || accepts(sensitive, text, start)) spans.push([start, pattern.lastIndex]);
  }
  return spans;
}

/** Spans that overlap share one mark. */
export function hideSpans(text: string, spans: readonly Span[], mark = MASK): string {
  let masked = '';
  let done = 0;
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start >= done) masked += text.slice(done, start) + mark;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

// Every pattern starts at a boundary or bounds its repeats, which keeps it linear in the length of the text.

/** In quoted text, a token may follow an escaped line break. */
const TOKEN_START = /(?<![\w-](?<!\\[nrt]))/.source;

export function token(label: string, pattern: RegExp, accepts?: Detector['accepts']): Detector {
  return { label, pattern: new RegExp(`${TOKEN_START}(?:${pattern.source})`, `g${pattern.flags}`), accepts };
}

/** Not a word such as "required", nor a placeholder such as `${PASSWORD}` or `<your-key-1>`. */
function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value) && !/^[$<{[]|^your|^https?:/i.test(value);
}

/** Keys, tokens and passwords, known by their form or by the words before them. */
export const KEYS: Detector[] = [
  token('an API key', /sk-[\w-]{20,}/, (key) => /\d|[a-z]{16}/i.test(key)),
  token('an API key', /[sr]k_(?:live|test)_\w{16,}|AIza[\w-]{35,}|(?:hf|gsk|npm|whsec)_[A-Za-z\d]{30,}/),
  token('an AWS access key', /(?:AKIA|ASIA)[A-Z\d]{16}\b/),
  token('a GitHub token', /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{22,}/),
  token('a GitLab token', /glpat-[\w-]{20,}/),
  token('a Slack token', /xox[abeprs]-[\w-]{10,}/),
  token('a JSON web token', /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/),
  token('a bearer token', /Bearer ([\w.~+/=-]{20,})/, looksRandom),
  {
    label: 'a private key',
    pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g,
  },
  {
    label: 'a password in an address',
    pattern: /:\/\/[^\s:/@]{0,100}:([^\s/@]{3,200})(?=@)/g,
    accepts: (password) => !/^[$<{[*]|^pass(word)?$/i.test(password),
  },
  { label: 'a token in an address', pattern: /https?:\/\/([\w-]{20,200})(?=:?@)/g, accepts: looksRandom },
  {
    label: 'a password or key',
    pattern:
      /(?:password|passwd|(?<!\[)secret|(?:api|access|auth|secret)[_ -]?(?:key|token))["']? {0,2}[:=] {0,2}["']?([^\s"'`,;\\]{7,200}[^\s"'`,;\\.)}])/gi,
    accepts: looksRandom,
  },
];

/** Some words of every pattern in `KEYS`. Most text has none, and this search is many times quicker than those. */
export const SIGN_OF_KEY =
  /sk-|k_|aiza|hf_|npm_|whsec_|a[ks]ia|gh._|_pat_|glpat|xox|eyj|bearer|:\/\/|passw|secret|key|token/i;

/** Hides the keys in a text, as it is written. */
export function hideKeys(text: string): string {
  const spans = SIGN_OF_KEY.test(text) ? KEYS.flatMap((detector) => spansOf(detector, text)) : [];
  return hideSpans(text, spans);
}
