# These samples were written by a model. Replace them with real inputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: charged-twice
  input: I was charged twice for one order.
  expected: billing

- id: late-parcel
  input: Where is my parcel?
  expected: shipping

- id: capitals
  input: SEND ME THE INVOICE
  expected: billing

- id: two-topics
  input: I sent the parcel back. Where is my refund?
  expected: billing

- id: neither
  input: Are you hiring?
  expected: other
