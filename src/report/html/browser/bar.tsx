import type { VNode } from 'preact';
import { along, type Range } from '../../page/plot.js';

/** One row of a chart in a table: an interval as a bar, and a value as a dot. */
export function Bar({ range, interval, dot }: { range: Range; interval: Range | null; dot: number | null }): VNode {
  const x = along(range);
  return (
    <svg class="bar" aria-hidden="true">
      {range[0] < 0 && <line class="zero" x1={x(0)} x2={x(0)} y2="100%" />}
      {range[0] >= 0 && <line class="grid" x2="100%" y1="50%" y2="50%" />}
      {interval && <line class="interval" x1={x(interval[0])} x2={x(interval[1])} y1="50%" y2="50%" />}
      {dot !== null && <circle cx={x(dot)} cy="50%" r="4.5" />}
    </svg>
  );
}
