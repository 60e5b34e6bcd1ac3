const HIDDEN = '[hidden]';
/** This much of a key, anywhere in a word, gives the word away. */
const TELLING_LENGTH = 8;
/** Shorter keys are placeholders such as "ollama", which a reply may well use as a word. */
const SHORTEST_REAL_KEY = 12;

function echoes(word: string, secret: string): boolean {
  // Providers shorten a key to its ends: "sk-ab***wxyz", "sk-ab...wxyz", "ending in wxyz".
  const pieces = word.split(/[^\w-]+/);
  if (pieces.some((piece) => piece === secret || (piece.length >= 4 && secret.endsWith(piece)))) return true;
  if (/\*\*|\.\.\.|…/.test(word) && pieces.some((piece) => piece.length >= 3 && secret.startsWith(piece))) return true;
  for (let start = 0; start + TELLING_LENGTH <= secret.length; start++) {
    if (word.includes(secret.slice(start, start + TELLING_LENGTH))) return true;
  }
  return false;
}

/** For a provider's error: hides every word that holds even part of a secret. */
export function redactEchoes(text: string, secrets: readonly string[]): string {
  return text.replace(/[^\s"'`]+/g, (word) => (secrets.some((secret) => echoes(word, secret)) ? HIDDEN : word));
}

/** For a model's reply, which must otherwise stay as it is: hides the whole key. */
export function redactKey(text: string, key = ''): string {
  return key.length >= SHORTEST_REAL_KEY ? text.replaceAll(key, HIDDEN) : text;
}
