cases: summaries.cases.yml

judge:
  model: gpt-6-luna
  # Without reasoning the judge costs less, and its scores are weighted by their probabilities.
  reasoning_effort: none

# Code counts better than a judge does. A case that fails a check never reaches the judge.
checks:
  - type: length
    min: 5
    max: 50
    unit: words

rubric:
  name: summaries
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: faithful
      weight: 0.5
      scale: likert_1_5
      description: Does the summary say only what the source says?
      # An anchor says what a summary at that level does, so that two readers would agree.
      anchors:
        1: Invents or reverses a decision, figure, date or cause.
        3: Has no false fact, but states as certain what the source leaves open.
        5: Every statement can be traced to the source, with its caveats.
      # Pinned steps make the judge work the same way every time.
      steps:
        - List each statement in the summary.
        - Find each one in the source, comparing figures and dates exactly.
        - Score by the worst statement.
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: coverage
      weight: 0.35
      scale: likert_1_5
      description: Would someone who reads only the summary know what matters?
      anchors:
        1: Misses the main outcome.
        3: Has the main outcome, but not the action or deadline that follows from it.
        5: Has the main outcome, and any action or deadline that follows from it.

    - id: stands_alone
      weight: 0.15
      scale: pass_fail
      description: Can it be understood without the source?
      anchors:
        fail: Is a string of fragments, or points to things that it never introduces.
        pass: Reads as whole sentences that need nothing else.
