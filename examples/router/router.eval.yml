# A function sends each support message to a team. There is one right answer, so no judge and no key are needed.
cases: cases.jsonl
target:
  function: route.mjs
  export: route
  inputs: [route.mjs]
checks:
  - type: equals
