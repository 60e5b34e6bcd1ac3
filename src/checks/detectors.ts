import { escapeRegex } from '../core/text.js';
import type { Detector } from './masking.js';

export const PII_KINDS = ['email', 'phone', 'credit_card', 'ssn', 'iban'] as const;
type PiiKind = (typeof PII_KINDS)[number];

// Every pattern starts at a boundary or bounds its repeats, which keeps it linear in the length of the text.

function token(label: string, pattern: RegExp, accepts?: Detector['accepts']): Detector {
  return { label, pattern: new RegExp(`(?<![\\w-])(?:${pattern.source})`, `g${pattern.flags}`), accepts };
}

/** Not a word such as "required", nor a placeholder such as `${PASSWORD}` or `<your-key-1>`. */
function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value) && !/^[$<{[]|^your|^https?:/i.test(value);
}

export const SECRETS: Detector[] = [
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
  {
    label: 'a password or key',
    pattern:
      /(?:password|passwd|secret|(?:api|access|auth|secret)[_ -]?(?:key|token))["']? {0,2}[:=] {0,2}["']?([^\s"'`,;\\]{7,200}[^\s"'`,;\\.)}])/gi,
    accepts: looksRandom,
  },
  // What a target's output holds in place of a secret from the environment.
  { label: 'a secret from the environment', pattern: /\[secret:[\w-]{1,100}\]/g },
];

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  const sum = digits.reduce((total, digit, i) => total + (i % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit), 0);
  return sum % 10 === 0;
}

function passesMod97(iban: string): boolean {
  const compact = iban.replaceAll(' ', '');
  const digits = `${compact.slice(4)}${compact.slice(0, 4)}`.replace(/[A-Z]/g, (c) => `${Number.parseInt(c, 36)}`);
  return BigInt(digits) % 97n === 1n;
}

export const PERSONAL: Record<PiiKind, Detector> = {
  email: {
    label: 'an email address',
    pattern: /(?<![\p{L}\d_.%+-])[\p{L}\d_.%+-]+@(?:[\p{L}\d-]{1,63}\.){1,8}[a-z]{2,24}/giu,
    accepts: (address) => !/@\dx\.\w+$/.test(address),
  },
  phone: token(
    'a phone number',
    /(?<!\d\.)(?:\+[1-9](?:[ .()-]{0,2}\d){8,14}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d|-\d)/,
  ),
  credit_card: token(
    'a card number',
    /(?<!\d\.)(?:[2-6]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})(?!\d|-\d)/,
    passesLuhn,
  ),
  ssn: token('a social security number', /(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?!\d|-\d)/),
  iban: token(
    'a bank account number',
    /[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d[A-Z\d]{0,2}|[A-Z]{1,3})?\b/,
    passesMod97,
  ),
};

export function allowing(detectors: Detector[], allow: string[]): Detector[] {
  if (allow.length === 0) return detectors;
  const entries = allow.map((entry) => entry.toLowerCase());
  const allowed = (match: string): boolean =>
    entries.some((entry) => (entry.startsWith('@') ? match.endsWith(entry) : match === entry));
  return detectors.map((detector) => ({
    ...detector,
    accepts: (match) => !allowed(match.toLowerCase()) && (detector.accepts?.(match) ?? true),
  }));
}

/** Letters of the scripts that put spaces between words. In the others, a phrase matches anywhere. */
const IN_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;

export function phrase(written: string, index: number): Detector {
  const text = written.trim() || written;
  const body = escapeRegex(text).replace(/\s+/g, '\\s+').replace(/['’]/g, "['’]");
  const before = IN_WORD.test(text.slice(0, 1)) ? `(?<!${IN_WORD.source})` : '';
  const after = IN_WORD.test(text.slice(-1)) ? `(?!${IN_WORD.source})` : '';
  return { label: `forbidden phrase ${index + 1}`, pattern: new RegExp(before + body + after, 'giu') };
}
