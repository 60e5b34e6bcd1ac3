cases: rag.cases.yml

judge:
  model: gpt-6-luna
  # Without reasoning the judge costs less, and its scores are weighted by their probabilities.
  reasoning_effort: none

# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets
  # These score the retriever against each case's "expected_context". A proven drop blocks.
  - type: retrieval_recall
  - type: reciprocal_rank

rubric:
  name: grounded-answers
  pass_threshold: 0.7
  # Ready-made criteria share one judge call. "rubric-gate prompt" shows their text, and any key overrides it.
  # The weights sum to 1.
  criteria:
    # Is every claim supported by the case's context?
    - use: faithfulness
      weight: 0.5
      # Below this the case fails, however well it does otherwise.
      min: 3

    # Does it agree with the case's "expected"?
    - use: correctness
      weight: 0.35

    - use: answer_relevance
      weight: 0.15
