judge: { model: test-judge }
rubric:
  pass_threshold: 0.7
  criteria:
    - { id: accuracy, weight: 0.6, scale: likert_1_5, description: Is it right?, min: 3 }
    - { id: tone, weight: 0.4, scale: pass_fail, description: Is it polite? }
checks: [{ type: length, max: 100 }]
gate: { max_flips: 2%, critical_tags: [legal] }
accept: [{ case: gone, reason: It was a duplicate. }]
cases:
  - { id: window, input: How long do I have?, output: Thirty days., tags: [legal] }
  - { input: Is there a fee?, output: No idea. }
