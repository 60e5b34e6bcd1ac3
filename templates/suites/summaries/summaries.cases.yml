# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: outage
  tags: [incident]
  input: >-
    Checkout failed for about 12% of customers from 09:10 to 09:52 on Tuesday. Support noticed before the alerts did.
    The cause was an expired certificate on one payment server, which was replaced. No one was charged twice.
    The platform team will automate renewal by 30 June.
  output: >-
    An expired certificate broke checkout for about 12% of customers for 42 minutes on Tuesday. It was replaced,
    and the platform team will automate renewal by 30 June.

- id: decision-reversed
  tags: [meeting]
  input: >-
    The meeting opened with a plan to launch on 3 May. Design was happy with that. Legal then said that the new terms
    need two more weeks of review. After some debate the launch was moved to 17 May. Marketing will tell partners by Friday.
  output: The launch moves from 3 May to 17 May so that Legal can review the new terms. Marketing will tell partners by Friday.

- id: uncertain-cause
  tags: [report]
  input: >-
    Sign-ups fell 8% in March. The drop began in the week that the form gained a phone field, but a rival also cut
    its prices that week, so the cause is unclear. Growth will test the form without the field in April.
  output: >-
    Sign-ups fell 8% in March, perhaps because of a new phone field or a rival's price cut. Growth will test the form
    without the field in April.

- id: no-decision
  tags: [meeting]
  input: >-
    The team compared two office leases. The riverside one is cheaper, and the central one is nearer the station.
    Opinion was split and nothing was decided. Finance will bring five-year costs to the meeting on 12 October.
  output: >-
    The team did not choose between a cheaper riverside office and a central one. Finance will bring five-year costs
    to the meeting on 12 October.

- id: figures
  tags: [report]
  input: >-
    Revenue for the quarter was $4.2M, up from $3.9M. Costs rose faster, from $3.1M to $3.8M, mostly for hosting.
    Profit therefore halved. The board asked for a plan to cut hosting costs by the end of August.
  output: >-
    Profit halved this quarter as costs, mostly hosting, grew faster than revenue. The board wants a plan to cut
    hosting costs by the end of August.
