// Says what differs between the job that made base's record and this one, and whether the change is the cause.
import { list } from '../core/text.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { editedManifests } from '../targets/packages.js';
import type { BaseRecords } from './records.js';

const RENEW = 'run "rubric-gate run --fresh" on the base branch, or start the workflow there by hand';

/** With a remedy. Undefined when base has loaded the versions that its record did. */
export function movedPackages(
  { base, head }: Record<'base' | 'head', PreparedSuite>,
  records: BaseRecords,
): string | undefined {
  const loaded = Object.entries(base.target?.packages?.() ?? {});
  const recorded = (loaded.length > 0 && records.own.find(({ packages }) => packages)?.packages) || {};
  const moved = loaded.flatMap(([name, version]) =>
    Object.hasOwn(recorded, name) && recorded[name] !== version ? `${name} ${recorded[name]} → ${version}` : [],
  );
  if (moved.length === 0) return undefined;
  const edited = editedManifests(base.suite.source, head.suite.source);
  const cause =
    edited.length > 0
      ? `This change edits ${list(edited)}. Give the target a "setup" command, such as "npm ci", so that base installs its own.`
      : `This change edits no manifest or lock file, so it is not the cause. Pin the old versions, or ${RENEW}.`;
  return `Base's packages differ from those of its record: ${list(moved, 5)}. ${cause}`;
}

/** The likeliest cause of a base that does worse than its record with the same packages, and the remedy. */
export function causeOfContradiction(exposure: string | undefined): string {
  return exposure
    ? `This change may be the cause, because ${exposure}. Let the target's "setup" or "env" give each side its own. If a provider has changed instead, ${RENEW}.`
    : `Nothing of this change reached base, so it is not the cause: a provider, a service or a secret has changed. Mend that, or ${RENEW}.`;
}
