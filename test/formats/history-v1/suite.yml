target: { prompt: prompt.txt, model: app }
judge: { model: test-judge }
checks:
  - { type: no_pii }
rubric:
  pass_threshold: 0.7
  criteria:
    - id: courtesy
      weight: 1
      scale: likert_1_5
      description: How courteous is the reply?
      anchors: { 1: It insults the customer., 3: It is curt but civil., 5: It is warm throughout. }
cases:
  - { id: greeting, input: Good morning }
  - { id: refund, input: Can I have my money back? }
  - { id: delay, input: Where is my parcel? }
  - { id: farewell, input: Goodbye }
