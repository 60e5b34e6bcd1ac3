# A tool-calling agent in Python, run afresh on base and on head. It needs no key.
cases: cases.yml
target:
  command: python3 agent.py
  inputs: ["*.py"]
checks:
  - { type: max_steps, max: 3 }
  - { type: no_repeated_calls }
  - { type: no_pii }
  - { type: no_secrets }
