- id: where-is-it
  user_turns: [My parcel has not come., It is A-1215.]
  checks:
    - { type: tool_arguments, tool: find_order, arguments: { order_id: A-1215 } }
    - { type: contains, value: on its way }

- id: refunds-once
  user_turns: [Please refund order A-1042., 'Yes, please.', Refund A-1042 again.]
  checks:
    - { type: tool_order, tools: [find_order, refund, find_order], exact: true }
    - { type: contains, value: A-1042 is refunded }

- id: changes-mind
  user_turns: [I may want a refund., It is order A-1042., 'No, I will keep it.']
  checks:
    - { type: forbidden_tools, tools: [refund] }

- id: too-late
  user_turns: [I want my money back., A-0877.]
  checks:
    - { type: forbidden_tools, tools: [refund] }
    - { type: contains, value: 30 days }

- id: wrong-number
  user_turns: [Where is A-9999?, 'Sorry, A-1215.']
  checks:
    - { type: contains, all: [check the number, on its way] }
