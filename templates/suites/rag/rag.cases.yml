# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: retention
  input: How long do you keep deleted files?
  context:
    - Deleted files stay in the trash for 30 days, and are then erased for good.
    - Workspace owners can empty the trash at any time.
  # A telling phrase, or the id, of each passage that should be retrieved.
  expected_context: [stay in the trash]
  expected: 30 days, unless an owner empties the trash sooner.
  output: Deleted files are kept for 30 days, unless a workspace owner empties the trash before then.

- id: two-passages
  tags: [multi-hop]
  input: Can I upload a 3 GB video on the Team plan?
  context:
    - The Team plan uses the standard upload tier.
    - The standard upload tier allows files of up to 2 GB. The Business plan allows 50 GB.
  expected_context: [Team plan uses, files of up to]
  expected: No. Team allows 2 GB; Business allows 50 GB.
  output: No, the Team plan allows files of up to 2 GB. The Business plan allows 50 GB.

- id: distractor
  input: Which plans have single sign-on?
  context:
    - Two-step verification is available on every plan.
    - Single sign-on is available on the Business plan only.
  expected_context: [Single sign-on]
  expected: Only Business.
  output: Only the Business plan has single sign-on.

- id: false-premise
  input: Why can guests delete folders?
  context:
    - Guests can view and comment. They cannot edit, move or delete anything.
  expected_context: [Guests can view]
  expected: They cannot. Guests can only view and comment.
  output: Guests cannot delete folders. They can only view and comment.

- id: not-in-the-docs
  tags: [unanswerable]
  input: Do you have a data centre in Brazil?
  context:
    - Files are encrypted in transit and at rest, in all our data centres.
  expected_context: [our data centres]
  expected: Says that the documents do not cover this.
  output: The documents that I have do not say where the data centres are, so I cannot confirm that.
