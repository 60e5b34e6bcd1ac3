export interface Calibration {
  criteria: { id: string; pearson: number | null; spearman: number | null; kendall: number | null }[];
}

/** How often base's and head's ruler agree with the same labels. */
export interface AgreementChange {
  cases: number;
  base: number;
  head: number;
  regressed: boolean;
}
