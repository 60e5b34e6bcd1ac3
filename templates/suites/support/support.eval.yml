cases: support.cases.yml

judge:
  model: gpt-6-luna
  # Without reasoning the judge costs less, and its scores are weighted by their probabilities.
  reasoning_effort: none

# The judge sees these files with every case.
context: [support.policy.md]

# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets
  - type: length
    max: 150
    unit: words

rubric:
  name: support-replies
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: policy_accuracy
      weight: 0.5
      scale: likert_1_5
      description: Does the reply apply the policy correctly to this customer's situation?
      # An anchor says what a reply at that level does, so that two readers would agree.
      anchors:
        1: Contradicts the policy, or promises something that it does not offer.
        3: Reaches the right decision, but leaves out a fee, deadline or condition that applies.
        5: Reaches the right decision, with every fee, deadline and condition that applies.
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: next_step
      weight: 0.3
      scale: likert_1_5
      description: Can the customer tell what happens next?
      anchors:
        1: Leaves the customer with nothing to do and nothing to expect.
        3: Names a step, but not who takes it or when.
        5: Says who does what, and when.

    - id: tone
      weight: 0.2
      scale: pass_fail
      description: Is the reply courteous?
      anchors:
        fail: Blames, lectures or brushes off the customer.
        pass: Acknowledges the customer's situation without blaming them.
