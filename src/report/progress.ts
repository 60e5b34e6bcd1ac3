import type { Stream } from '../core/shell.js';
import { grouped } from '../core/text.js';

export interface ProgressLine {
  update(done: number, total: number): void;
  clear(): void;
}

const BAR_WIDTH = 20;
const REDRAW_MS = 80;
const LOG_MS = 30_000;
const ERASE_LINE = '\r\x1b[2K';

/** A bar that redraws in place. A log cannot redraw, so it gets a line now and then to show that the run is alive. */
export function progressLine(stream: Stream): ProgressLine {
  let isDrawn = false;
  let lastWrite = stream.isTTY ? Number.NEGATIVE_INFINITY : Date.now();
  return {
    update(done, total) {
      const isLast = stream.isTTY && done === total;
      if (total === 0 || (!isLast && Date.now() - lastWrite < (stream.isTTY ? REDRAW_MS : LOG_MS))) return;
      lastWrite = Date.now();
      const figures = `${grouped(done)} of ${grouped(total)} model calls`;
      const bar = '█'.repeat(Math.floor(BAR_WIDTH * Math.min(1, done / total))).padEnd(BAR_WIDTH, '░');
      // A line that wraps can no longer be erased.
      stream.write(
        stream.isTTY ? ERASE_LINE + `${bar} ${figures}`.slice(0, (stream.columns || 80) - 1) : `${figures}\n`,
      );
      isDrawn = stream.isTTY === true;
    },
    clear() {
      if (isDrawn) stream.write(ERASE_LINE);
      isDrawn = false;
    },
  };
}
