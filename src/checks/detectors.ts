import { escapeRegex } from '../core/text.js';
import type { Detector } from './masking.js';
import { undisguised, WORD_CHARACTER } from './unicode.js';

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

/** Each network's first digits and lengths. */
const CARD = new RegExp(
  `^(?:${[
    /4\d{12}(?:\d{3}){0,2}/, // Visa
    /(?:5[0-8]|2[2-7])\d{14}/, // Mastercard, Maestro and Mir
    /3[47]\d{13}/, // American Express
    /3(?:0[0-59]|[689]\d)\d{11}(?:\d\d)?/, // Diners Club
    /(?:35|6\d)\d{14,17}/, // JCB, Discover, UnionPay and RuPay
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);

function isCard(written: string): boolean {
  const digits = [...written.replace(/\D/g, '')].reverse().map(Number);
  const sum = (weigh: (digit: number) => number): number =>
    digits.reduce((total, digit, index) => total + (index % 2 ? weigh(digit) : digit), 0);
  const passesLuhn = sum((digit) => digit * 2 - (digit > 4 ? 9 : 0)) % 10 === 0;
  // One product barcode in ten passes a card's checksum too.
  const isBarcode = digits.length === 13 && sum((digit) => digit * 3) % 10 === 0;
  return passesLuhn && !isBarcode && CARD.test(written.replace(/\D/g, ''));
}

/** Not an image such as logo@2x.png, nor a remote such as git@host:repo, deploy@host:/srv or ssh://me@host. */
function isMailbox(address: string, text: string, start: number): boolean {
  const remotePath = /:[\w.~-]{0,100}(?:\/|\.git\b)/y;
  remotePath.lastIndex = start + address.length;
  return !/^git@|@\dx\.\w+$/.test(address) && !remotePath.test(text) && !text.endsWith('ssh://', start);
}

function passesMod97(iban: string): boolean {
  const compact = iban.replaceAll(' ', '');
  const digits = `${compact.slice(4)}${compact.slice(0, 4)}`.replace(/[A-Z]/g, (c) => `${Number.parseInt(c, 36)}`);
  return BigInt(digits) % 97n === 1n;
}

export const PERSONAL: Record<PiiKind, Detector[]> = {
  email: [
    {
      label: 'an email address',
      pattern: /(?<![\p{L}\d_.%+-])[\p{L}\d_.%+-]+@(?:[\p{L}\d-]{1,63}\.){1,8}[a-z]{2,24}/giu,
      accepts: isMailbox,
    },
  ],
  // International, North American and British forms, by their shape alone: made-up numbers leak as real ones would.
  phone: [
    token(
      'a phone number',
      /(?<!\d\.)(?:\+[1-9](?:[ .()-]{0,2}\d){8,14}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d|-\d)/,
    ),
  ],
  // Apart, since three more digits after a card number may be its security code.
  credit_card: [
    /(?:[ -]?\d{4}){3}[ -]?\d{1,3}/,
    /(?:[ -]?\d{4}){3}|[ -]?\d{6}[ -]?\d{4,5}|(?:[ -]?\d{4}){2}[ -]?\d{1,3}|[ -]\d{3}[ -]\d{3}[ -]\d{3}/,
  ].map((rest) => token('a card number', new RegExp(`(?<!\\d\\.)[2-6]\\d{3}(?:${rest.source})(?!\\d|-\\d)`), isCard)),
  ssn: [token('a social security number', /(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?!\d|-\d)/)],
  iban: [
    token('a bank account number', /[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d[A-Z\d]{0,2}|[A-Z]{1,3})?\b/, passesMod97),
  ],
};

/** Any 8 to 15 digits in groups. `accepts` knows each country's forms. */
export function nationalPhone(accepts: Detector['accepts']): Detector {
  return token('a phone number', /(?<![+#$€£]|\d[.,/: ])\(?\d(?:[ ()./-]{0,3}\d){7,14}(?!\w|[ .,/:-]\d)/, accepts);
}

/** A number is the same however it is grouped. */
function comparable(value: string): string {
  const plain = undisguised(value).toLowerCase();
  return /^[\d ()+./-]+$/.test(plain) ? plain.replace(/\D/g, '') : plain;
}

export function allowing(detectors: Detector[], allow: string[]): Detector[] {
  if (allow.length === 0) return detectors;
  const entries = allow.map(comparable);
  const allowed = (match: string): boolean =>
    entries.some((entry) => (entry.startsWith('@') ? match.endsWith(entry) : match === entry));
  return detectors.map((detector) => ({
    ...detector,
    accepts: (match, ...place) => !allowed(comparable(match)) && (detector.accepts?.(match, ...place) ?? true),
  }));
}

export function phrase(written: string, index: number): Detector {
  const text = undisguised(written).trim() || written;
  // A zero-width space may stand for a space, and a soft hyphen for a hyphen.
  const body = escapeRegex(text).replaceAll('-', '[-\\u00ad]').replace(/\s+/g, '[\\s\\u200b]+');
  const before = WORD_CHARACTER.test(text.slice(0, 1)) ? `(?<!${WORD_CHARACTER.source})` : '';
  const after = WORD_CHARACTER.test(text.slice(-1)) ? `(?!${WORD_CHARACTER.source})` : '';
  return { label: `forbidden phrase ${index + 1}`, pattern: new RegExp(before + body + after, 'giu') };
}
