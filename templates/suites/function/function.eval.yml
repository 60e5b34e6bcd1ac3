cases: function.cases.yml

# The gate calls this function with each case, on the base branch and on the pull request.
# Point it at your own, in TypeScript, JavaScript or Python.
target:
  function: function.app.mjs
  export: answer
  # A pull request that touches none of these files runs nothing, and needs no key.
  # Narrow them to your code, prompts and lock file, but leave out nothing that the outputs depend on.
  inputs: [../**, '!../README.md', '!../CHANGELOG.md', '!../LICENSE']

# The output must be the case's "expected". Where there is no one right answer, add a judge and a rubric.
checks:
  - type: equals
