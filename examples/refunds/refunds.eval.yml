# Replies from a shop's support assistant, judged against its refund policy.
cases: cases.jsonl
outputs: outputs.jsonl
context: [policy.md]
judge: { model: gpt-6-luna, reasoning_effort: none }
rubric:
  pass_threshold: 0.7
  criteria:
    - id: policy_accuracy
      weight: 0.5
      scale: likert_1_5
      description: Does the reply apply the refund policy correctly to this customer?
      anchors:
        1: Contradicts the policy, or promises something that it does not offer.
        3: Reaches the right decision but omits a fee, deadline or condition that matters.
        5: Reaches the right decision and states every condition that applies.
    - id: next_step
      weight: 0.3
      scale: likert_1_5
      description: Does the customer know what to do now?
      anchors:
        1: Gives the customer nothing to act on.
        3: Names a step but not where or how to take it.
        5: Says who does what, and where or when.
    - id: tone
      weight: 0.2
      scale: pass_fail
      description: Is the reply courteous and free of blame?
      anchors:
        pass: Acknowledges the customer's situation politely.
        fail: Is curt, or blames the customer.
