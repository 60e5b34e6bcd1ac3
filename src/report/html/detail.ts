import type { Detail } from '../outline/blocks.js';

/** How much of the shared outline the page takes. It lists suites, cases and problems itself. */
export const DETAIL: Detail = {
  suites: 0,
  openCases: 0,
  foldedCases: 0,
  failureRows: 0,
  problems: 0,
  rows: 1000,
  excerpt: 20_000,
  text: 20_000,
  paste: 1_000_000,
};
