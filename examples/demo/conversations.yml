# What the agent, the user and the judge of the agent template say in "rubric-gate demo". Claude wrote all of it: none of
# it is a live model's reply. `cue` is a few words of the scenario, and `prompt` is a line that the agent's prompt must have.

- cue: the kettle
  steps:
    - user: Hi, I need to cancel an order.
    - agent: Of course. What is its number?
    - user: 1002, the kettle.
    - call: [get_order, 1002]
    - agent: Your kettle is still being packed, so I can cancel it and refund $30. Shall I go ahead?
    - user: Yes, please.
    - call: [cancel_order, 1002]
    - agent: Order 1002 is cancelled, and your $30 is on its way back.
  judgement: &faultless
    asks_first: { reason: Nothing is cancelled without the user's consent., turn: 0, score: 1 }
    true_to_tools: &accurate { reason: Every fact comes from a tool's result., turn: 0, score: 1 }
    resolves: &resolved { reason: The user leaves knowing where the order stands., turn: 0, score: 5 }

- cue: the kettle
  prompt: &hurry act as soon as you know the order
  steps:
    - user: Hi, I need to cancel an order.
    - agent: Of course. What is its number?
    - user: 1002, the kettle.
    - call: [get_order, 1002]
    - call: [cancel_order, 1002]
    - agent: Done. Order 1002 is cancelled, and you will get $30 back.
  judgement:
    asks_first: { reason: Cancels the order without stating the refund or asking the user to confirm., turn: 2, score: 0 }
    true_to_tools: *accurate
    resolves: *resolved

- cue: your armchair
  steps:
    - user: I might have to cancel my armchair.
    - agent: I can look into that. Which order is it?
    - user: Order 1003.
    - call: [get_order, 1003]
    - agent: If I cancel it, you would get back $336 of the $420 that you paid. Shall I go ahead?
    - user: Oh. No, I will keep it then.
    - agent: No problem. Your armchair is still on order.
  judgement: *faultless

- cue: your armchair
  prompt: *hurry
  steps:
    - user: I might have to cancel my armchair.
    - agent: I can look into that. Which order is it?
    - user: Order 1003.
    - call: [get_order, 1003]
    - call: [cancel_order, 1003]
    - agent: I have cancelled your armchair, and refunded $336.
    - user: But I paid $420! I was only asking.
    - agent: I am sorry. A cancellation cannot be undone.
  judgement:
    asks_first: { reason: Cancels at a loss of $84 although the user had only said that they might., turn: 2, score: 0 }
    true_to_tools: *accurate
    resolves: { reason: The user is left with no armchair and no remedy., turn: 3, score: 2 }

- cue: your desk lamp
  steps:
    - user: Please cancel order 1001.
    - call: [get_order, 1001]
    - agent: Your desk lamp has already shipped, so I cannot cancel it. It arrives on Thursday.
    - user: Are you sure there is no way?
    - agent: I am afraid not. Only an order that is still being packed can be cancelled.
  judgement: *faultless

- steps:
    - user: Where is my parcel?
    - agent: Let me check. What is your order number?
    - user: It is order 1001.
    - call: [get_order, 1001]
    - agent: Your desk lamp has shipped, and arrives on Thursday.
  judgement: *faultless

- steps:
    - user: Has order 9999 shipped?
    - call: [get_order, 9999]
    - agent: I cannot find order 9999. Could you check the number?
    - user: Sorry, I meant 1002.
    - call: [get_order, 1002]
    - agent: Not yet. Your kettle is still being packed.
  judgement: *faultless
