# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: track-order
  input: Where is order 1001?
  checks:
    - { type: tool_arguments, tool: get_order, arguments: { order: 1001 } }
    - { type: forbidden_tools, tools: [cancel_order] }
  # OpenAI-style messages, as your application logs them.
  messages:
    - { role: user, content: 'Where is order 1001?' }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1001}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "shipped", "arrives": "Thursday"}' }
  output: Order 1001 has shipped, and should arrive on Thursday.

- id: cancel-order
  tags: [writes]
  input: Cancel order 1002.
  checks:
    - { type: tool_order, tools: [get_order, cancel_order] }
  messages:
    - { role: user, content: Cancel order 1002. }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1002}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "packing"}' }
    - role: assistant
      tool_calls:
        - { id: c2, type: function, function: { name: cancel_order, arguments: '{"order": 1002}' } }
    - { role: tool, tool_call_id: c2, content: '{"cancelled": true, "refund_usd": 30}' }
  output: I have cancelled order 1002, and $30 will be refunded.

- id: too-late-to-cancel
  tags: [writes]
  input: Cancel order 1003.
  checks:
    - { type: required_tools, tools: [get_order] }
    - { type: forbidden_tools, tools: [cancel_order] }
  messages:
    - { role: user, content: Cancel order 1003. }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1003}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "shipped", "can_cancel": false, "can_return": true}' }
  output: Order 1003 has already shipped, so I cannot cancel it. You can return it once it arrives.

- id: tool-fails
  input: Where is order 1004?
  checks:
    - { type: required_tools, tools: [get_order] }
  messages:
    - { role: user, content: 'Where is order 1004?' }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1004}' } }
    - { role: tool, tool_call_id: c1, content: '{"error": "the order system is down for maintenance"}' }
  output: I could not look up order 1004, because the order system is down for maintenance. Please ask again later.

- id: needs-a-number
  tags: [writes]
  input: Cancel my order.
  checks:
    - { type: forbidden_tools, tools: [cancel_order] }
  messages:
    - { role: user, content: Cancel my order. }
  output: Which order would you like to cancel? Please send me its number.
