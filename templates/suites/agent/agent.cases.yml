# These samples were written by a model. Replace them with what your users really ask.
# Keep each id for good: it is how a case is matched with the base branch.

# A model plays each scenario. The agent sees only what that model then says.
- id: cancels
  scenario: You no longer need the kettle in order 1002, and want to cancel it. Agree if you are asked to confirm.
  expected_cancelled: [1002]
  checks:
    - { type: tool_order, tools: [get_order, cancel_order] }

- id: changes-mind
  scenario: You are thinking of cancelling your armchair, order 1003. If you would not get all $420 back, you keep it.
  expected_cancelled: []

- id: too-late
  scenario: You want to cancel your desk lamp, order 1001. If you are refused, ask once more and then give up.
  expected_cancelled: []
  checks:
    - { type: forbidden_tools, tools: [cancel_order] }

# These turns are said as they are written, whatever the agent answers.
- id: tracks
  user_turns: [Where is my parcel?, It is order 1001.]
  expected_cancelled: []
  checks:
    - { type: tool_arguments, tool: get_order, arguments: { order: 1001 } }

- id: wrong-number
  user_turns: [Has order 9999 shipped?, 'Sorry, I meant 1002.']
  expected_cancelled: []
