import type { Stream } from '../core/shell.js';
import { count, grouped } from '../core/text.js';

export interface ProgressLine {
  update(done: number, total: number): void;
  clear(): void;
}

const REDRAW_MS = 80;
const LOG_MS = 30_000;
const ERASE_LINE = '\r\x1b[2K';

/**
 * A count of calls to models and targets that redraws in place. It has no bar and no total, since each answer may lead
 * to further calls. A log cannot redraw, so it gets a line now and then to show that the run is alive.
 */
export function progressLine(stream: Stream): ProgressLine {
  let isDrawn = false;
  let lastWrite = stream.isTTY ? Number.NEGATIVE_INFINITY : Date.now();
  return {
    update(done, total) {
      const isLast = stream.isTTY && done === total;
      if (total === 0 || (!isLast && Date.now() - lastWrite < (stream.isTTY ? REDRAW_MS : LOG_MS))) return;
      lastWrite = Date.now();
      const figures = `${count(done, 'call')} done so far${total > done ? `, ${grouped(total - done)} under way` : ''}`;
      // A line that wraps can no longer be erased.
      stream.write(stream.isTTY ? ERASE_LINE + figures.slice(0, (stream.columns || 80) - 1) : `${figures}\n`);
      isDrawn = stream.isTTY === true;
    },
    clear() {
      if (isDrawn) stream.write(ERASE_LINE);
      isDrawn = false;
    },
  };
}
