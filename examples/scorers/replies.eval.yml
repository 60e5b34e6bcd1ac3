# Scorers from other libraries, used as they are. First: npm install autoevals && pip install deepeval
checks:
  - { type: javascript, id: similarity, file: similarity.mjs, threshold: 0.5 }
  - { type: python, id: names_the_order, file: metrics.py, export: names_the_order }
  - { type: retrieval_recall, id: recall }
cases:
  - id: late
    input: Where is order A-1042?
    expected: Order A-1042 left on Monday and arrives on Friday.
    expected_context: [left on Monday, four days]
    output: Order A-1042 left on Monday, so it arrives on Friday.
    context: ['A-1042: left on Monday.', Delivery takes four days.]
  - id: refund
    input: Can I return order A-2077?
    expected: Yes, you can return order A-2077 within 30 days.
    expected_context: [within 30 days, unworn]
    output: You can return order A-2077 within 30 days.
    context: [Returns are free within 30 days., Gift cards never expire.]
