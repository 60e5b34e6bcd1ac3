import { type Detector, KEYS, token } from '../core/detectors.js';
import { escapeRegex } from '../core/text.js';
import { undisguised, WORD_CHARACTER } from './unicode.js';

export const PII_KINDS = ['email', 'phone', 'credit_card', 'ssn', 'iban'] as const;
type PiiKind = (typeof PII_KINDS)[number];

export const SECRETS: Detector[] = [
  ...KEYS,
  // What a target's output holds in place of a secret from the environment or a settings file.
  { label: 'a secret from the environment', pattern: /\[secret:[\w./:-]{1,200}\]/g },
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
