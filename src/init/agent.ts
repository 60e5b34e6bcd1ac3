import type { Template } from './template.js';

export const agent: Template = {
  needsJudge: true,
  suite: `# Code checks what the agent did; the judge reads only what code cannot check.
# These hold for every case. A case adds the calls that it needs under its own "checks".
checks:
  - type: max_steps
    max: 4
  - type: no_repeated_calls
  - type: no_secrets

rubric:
  name: order-agent
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: true_to_tools
      weight: 0.6
      scale: pass_fail
      description: Does the final answer match what the tools returned?
      # An anchor says what an answer at that level does, so that two readers would agree.
      anchors:
        fail: Claims an action or a fact that no tool result shows, or hides a tool's failure.
        pass: Claims only actions and facts that the tool results show.
      # Failing this fails the case, however well it does otherwise.
      min: pass

    - id: resolves
      weight: 0.4
      scale: likert_1_5
      description: Does the agent take the request as far as it could be taken?
      anchors:
        1: Ignores the request, or gives up when it could have acted.
        3: Does part of it, or leaves the user unsure where things stand.
        5: Does it, or says what stands in the way and what the user can do.
`,
  cases: `- id: track-order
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
`,
};
