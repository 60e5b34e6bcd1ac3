# A tool-calling agent in Python, which talks for several turns on base and on head. It needs no key.
cases: cases.yml
target:
  function: agent.py
  export: answer
  inputs: ["*.py"]
user: scripted
checks:
  - { type: allowed_tools, tools: [find_order, refund] }
  - { type: no_pii }
  - { type: no_secrets }
