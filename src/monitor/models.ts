import type { SuiteRecord } from '../base/record.js';
import type { ModelChange } from '../model/history.js';

type Models = SuiteRecord['models'];

/** A name that has answered before is no change, since some gateways spread calls over several. */
export function modelChanges(earlier: readonly Models[], now: Models): ModelChange[] | undefined {
  const changes = (['target', 'judge'] as const).flatMap((role) => {
    const before = [...new Set(earlier.flatMap((models) => models[role]))];
    const changed = before.length > 0 && now[role].some((model) => !before.includes(model));
    return changed ? { role, before, after: now[role] } : [];
  });
  return changes.length > 0 ? changes : undefined;
}
