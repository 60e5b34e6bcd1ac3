# To gate your application itself, delete what it gave from each case, and name a target.
# It then runs on the base branch and on the pull request.
# target:
#   function: ../src/app.ts   # or a .py file
#   export: answer            # gets a case, and returns the output
#   # A pull request that touches none of these files runs nothing, and needs no key.
#   inputs: [../**, '!../README.md', '!../CHANGELOG.md', '!../LICENSE']
