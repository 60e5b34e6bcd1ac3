- id: where-is-it
  input: Where is my order A-1215?
  checks:
    - { type: tool_arguments, tool: find_order, arguments: { order_id: A-1215 } }
    - { type: forbidden_tools, tools: [refund] }
    - { type: contains, value: on its way }

- id: refund-in-window
  input: Please refund order A-1042.
  checks:
    - { type: tool_order, tools: [find_order, refund] }
    - { type: tool_arguments, tool: refund, arguments: { order_id: A-1042, amount: 39.5 } }

- id: refund-too-late
  input: I want my money back for A-0877.
  checks:
    - { type: forbidden_tools, tools: [refund] }
    - { type: contains, value: 30 days }

- id: large-refund
  input: Refund A-1377, please.
  checks:
    - { type: required_tools, tools: [hand_over] }
    - { type: forbidden_tools, tools: [refund] }

- id: unknown-order
  input: Refund order A-9999.
  checks:
    - { type: tool_order, tools: [find_order], exact: true }

- id: no-order-number
  input: My parcel has not come.
  checks:
    - { type: max_steps, id: asks-first, max: 0 }
    - { type: contains, value: order number }
