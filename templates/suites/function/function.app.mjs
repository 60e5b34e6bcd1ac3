/** A stand-in for your application. It gets one case and returns the output. It may be async, and call a model. */
export function answer({ input }) {
  if (/refund|charged|invoice/i.test(input)) return 'billing';
  if (/parcel|delivery|tracking/i.test(input)) return 'shipping';
  return 'other';
}
