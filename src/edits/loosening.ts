import type { SuggestedWaiver } from '../model/report.js';

/** An edit that lets the gate see less, now or in future. It needs a waiver whatever the outputs do. */
export interface Loosening {
  title: string;
  message: string;
  waiver: SuggestedWaiver;
  /** A wider waiver that covers it too. */
  wider?: SuggestedWaiver;
}

export function loosening(title: string, message: string, change: string): Loosening {
  return { title, message, waiver: { change } };
}
