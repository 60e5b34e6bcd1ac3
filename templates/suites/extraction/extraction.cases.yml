# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: plain
  input: Invoice INV-1042, total $250.00, due 15 March 2027.
  expected: { number: INV-1042, total: 250, currency: USD, due: '2027-03-15' }
  output: '{"number": "INV-1042", "total": 250, "currency": "USD", "due": "2027-03-15"}'

- id: decimal-comma
  tags: [locale]
  input: Rechnung INV-2210 über 1.299,50 €, zahlbar bis 01.04.2027.
  expected: { number: INV-2210, total: 1299.5, currency: EUR, due: '2027-04-01' }
  output: '{"number": "INV-2210", "total": 1299.5, "currency": "EUR", "due": "2027-04-01"}'

- id: no-due-date
  tags: [missing-field]
  input: Thanks for your order. Invoice INV-0307 comes to £80.
  expected: { number: INV-0307, total: 80, currency: GBP, due: null }
  output: '{"number": "INV-0307", "total": 80, "currency": "GBP", "due": null}'

- id: several-amounts
  input: INV-5561. Subtotal $100, tax $8, total $108. Pay by 2 May 2027.
  expected: { number: INV-5561, total: 108, currency: USD, due: '2027-05-02' }
  output: '{"number": "INV-5561", "total": 108, "currency": "USD", "due": "2027-05-02"}'

- id: replaces-another
  input: Please ignore INV-7000. The corrected invoice is INV-7001, for €45, due 30 June 2027.
  expected: { number: INV-7001, total: 45, currency: EUR, due: '2027-06-30' }
  output: '{"number": "INV-7001", "total": 45, "currency": "EUR", "due": "2027-06-30"}'
