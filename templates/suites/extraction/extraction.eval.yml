cases: extraction.cases.yml

# Where there is one right answer, code can tell: this suite needs no judge and no key.

# First, the output must be JSON of this shape.
schema: extraction.schema.json

# Then each field of the case's "expected" must have the same value in the output.
checks:
  - type: fields_equal
