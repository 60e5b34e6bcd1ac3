# An application turns support tickets into JSON. Its outputs are saved, and no judge is needed: no key, no network.
cases: cases.jsonl
outputs: outputs.jsonl
schema: ticket.schema.json
checks:
  - type: fields_equal
  - type: no_pii
  - type: latency
    max_ms: 3000
