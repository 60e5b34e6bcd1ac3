import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CaseReport } from '../../../model/report.js';
import type { LabelStore } from '../../label/browser/use-labels.js';
import type { Address } from '../../page/address.js';
import type { Place } from '../case-filter.js';
import type { SuitePage } from '../data.js';

export interface ShownSuite extends SuitePage {
  cases: CaseReport[];
  /** What a command gives to `--base`. */
  base?: string;
  /** Its place names the suite. */
  address: Address<Place>;
  labels: LabelStore;
}

export const SuiteContext = createContext<ShownSuite | undefined>(undefined);

/** The suite that the page shows. */
export function useSuite(): ShownSuite {
  return useContext(SuiteContext) as ShownSuite;
}
