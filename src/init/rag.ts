import type { Template } from './template.js';

export const rag: Template = {
  needsJudge: true,
  suite: `# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets

rubric:
  name: grounded-answers
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: grounded
      weight: 0.5
      scale: likert_1_5
      description: Is every claim in the answer supported by the retrieved passages?
      # An anchor says what an answer at that level does, so that two readers would agree.
      anchors:
        1: Its main claim contradicts the passages, or appears nowhere in them.
        3: Its main claim is supported, but it adds a detail that the passages lack.
        5: Every claim is in the passages, or it rightly says that they hold no answer.
      # Without the reference answer in view, a lucky guess cannot pass as grounded.
      # Criteria that see different evidence cost a call each.
      evidence: [input, context, output]
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: complete
      weight: 0.35
      scale: likert_1_5
      description: Does the answer give the facts that the reference answer gives, in any wording?
      anchors:
        1: Misses or contradicts the main fact of the reference.
        3: Gives the main fact, but omits one that the asker would need.
        5: Gives every fact of the reference.

    - id: direct
      weight: 0.15
      scale: pass_fail
      description: Does it get to the point?
      anchors:
        fail: Opens with preamble, or buries the answer in things that were not asked.
        pass: Answers in its first sentence, and stays on the question.
`,
  cases: `- id: retention
  input: How long do you keep deleted files?
  context:
    - Deleted files stay in the trash for 30 days, and are then erased for good.
    - Workspace owners can empty the trash at any time.
  expected: 30 days, unless an owner empties the trash sooner.
  output: Deleted files are kept for 30 days, unless a workspace owner empties the trash before then.

- id: two-passages
  tags: [multi-hop]
  input: Can I upload a 3 GB video on the Team plan?
  context:
    - The Team plan uses the standard upload tier.
    - The standard upload tier allows files of up to 2 GB. The Business plan allows 50 GB.
  expected: No. Team allows 2 GB; Business allows 50 GB.
  output: No, the Team plan allows files of up to 2 GB. The Business plan allows 50 GB.

- id: distractor
  input: Which plans have single sign-on?
  context:
    - Two-step verification is available on every plan.
    - Single sign-on is available on the Business plan only.
  expected: Only Business.
  output: Only the Business plan has single sign-on.

- id: false-premise
  input: Why can guests delete folders?
  context:
    - Guests can view and comment. They cannot edit, move or delete anything.
  expected: They cannot. Guests can only view and comment.
  output: Guests cannot delete folders. They can only view and comment.

- id: not-in-the-docs
  tags: [unanswerable]
  input: Do you have a data centre in Brazil?
  context:
    - Files are encrypted in transit and at rest.
  expected: Says that the documents do not cover this.
  output: The documents that I have do not say where the data centres are, so I cannot confirm that.
`,
};
