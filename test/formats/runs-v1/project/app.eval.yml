target: { function: app.mjs, inputs: [app.mjs] }
checks: [equals]
cases:
  - { id: crashes, input: 0, expected: good }
  - { id: reads, input: 1, expected: good }
  - { id: passes, input: 2, expected: good }
