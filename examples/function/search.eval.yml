# A TypeScript function, called on base and on head. It needs no key.
target:
  function: answer.ts
  export: answer
  inputs: ["*.ts"]
cases:
  - { id: returns, input: How long do I have to return a jacket?, expected: 30 days }
  - { id: shipping, input: Is shipping free?, expected: over $50 }
  - { id: warranty, input: Does the warranty cover a zip?, expected: two years }
  - { id: unknown, input: Who won the match?, expected: don't know }
checks: [contains]
