target: { prompt: prompt.md, model: agent }
user: { model: customer, max_turns: 3 }
grade: conversation
judge: judge
rubric:
  pass_threshold: 0.5
  criteria: [{ id: asks_first, weight: 1, scale: pass_fail, description: Pass if it asks before it acts. }]
cases: [{ id: trip, user_turns: [Cancel my trip.], scenario: You waver. }]
