- suite: app.eval.yml
  case: case-0
  drop: { clarity: 0.25, score: 0.1 }
  outcome: "0123456789.uiJ"
  reason: Written for an earlier push.
