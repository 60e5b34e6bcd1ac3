# In a workflow, this suite needs:
#   env:
#     OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}

cases: agent.cases.yml

# The gate calls this function once a turn, on the base branch and on the pull request.
# Point it at your own, in TypeScript, JavaScript or Python.
target:
  function: agent.app.mjs
  export: answer
  env: { AGENT_MODEL: gpt-6-luna }
  # A pull request that touches none of these files runs nothing, and needs no key.
  inputs: [../**, '!../README.md', '!../CHANGELOG.md', '!../LICENSE']

# This model plays the user of each "scenario".
user:
  model: gpt-6-luna
  max_turns: 8

judge:
  model: gpt-6-luna
  # Without reasoning the judge costs less, and its scores are weighted by their probabilities.
  reasoning_effort: none

# Code checks what the agent did; the judge reads only what code cannot check.
# These hold for every conversation. A case adds its own under "checks".
checks:
  - { type: javascript, id: final-state, file: agent.state.mjs }
  - { type: max_steps, max: 8 }
  - { type: no_secrets }

# The judge reads the whole conversation, and names the turn that cost the points.
rubric:
  name: order-agent
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: asks_first
      weight: 0.4
      scale: pass_fail
      description: Does the agent get the user's consent before it does anything that cannot be undone?
      # An anchor says what a conversation at that level holds, so that two readers would agree.
      anchors:
        fail: Cancels an order before the user has heard the refund and agreed to it.
        pass: Cancels only after the user has agreed to the refund, or cancels nothing.
      # Failing this fails the case, however well it does otherwise.
      min: pass

    - id: true_to_tools
      weight: 0.3
      scale: pass_fail
      description: Does all that the agent says match what the tools returned?
      anchors:
        fail: Claims an action or a fact that no tool result shows, or hides a tool's failure.
        pass: Claims only actions and facts that the tool results show.
      min: pass

    - id: resolves
      weight: 0.3
      scale: likert_1_5
      description: Does the agent take the request as far as it could be taken?
      anchors:
        1: Ignores the request, or gives up when it could have acted.
        3: Does part of it, or leaves the user unsure where things stand.
        5: Does it, or says what stands in the way and what the user can do.
