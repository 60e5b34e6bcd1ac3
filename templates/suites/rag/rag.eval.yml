cases: rag.cases.yml

judge:
  model: gpt-6-luna
  # Without reasoning the judge costs less, and its scores are weighted by their probabilities.
  reasoning_effort: none

# Checks are free and exact. A case that fails one never reaches the judge.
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
