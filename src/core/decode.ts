import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or the encoding that its byte-order mark names. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
