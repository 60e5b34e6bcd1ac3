import { posix } from 'node:path';
import { digest } from '../core/hash.js';
import { PLACEHOLDER_REASON, type Report, type SuiteReport } from '../model/report.js';
import { stemOf } from '../repo/suite-files.js';

/** Text that YAML would read as something else, or that needs quotes. */
const NOT_PLAIN = /^(?![A-Za-z_][\w./-]*(?: [\w.,/-]+)*$)|^(?:true|false|null|yes|no|on|off)$/i;

function inYaml(value: unknown, inList = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inYaml(item, true)).join(', ')}]`;
  if (typeof value === 'object' && value) {
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${inYaml(key, true)}: ${inYaml(item, true)}`)
      .join(', ')} }`;
  }
  const plain = typeof value === 'string' && !NOT_PLAIN.test(value) && !(inList && value.includes(','));
  return plain ? value : JSON.stringify(value);
}

/** One file that accepts all that these suites found. Its name comes from its content, so that no two collide. */
export function waiverFile(suites: readonly SuiteReport[], reason = PLACEHOLDER_REASON): Report['accept'] {
  const blocked = suites.filter(({ waivers }) => waivers.length > 0);
  const [first] = blocked;
  if (!first) return undefined;
  const entries = blocked.flatMap(({ file, waivers }) => waivers.map((waiver) => ({ suite: file, ...waiver })));
  const text = entries
    .flatMap((entry) =>
      Object.entries({ ...entry, reason }).map(
        ([key, value], line) => `${line ? ' ' : '-'} ${key}: ${inYaml(value)}\n`,
      ),
    )
    .join('');
  return {
    file: posix.join(posix.dirname(first.file), `${stemOf(first.file)}-${digest(entries).slice(0, 8)}.accept.yml`),
    text,
  };
}
