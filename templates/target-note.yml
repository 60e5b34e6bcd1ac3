# To gate your application itself, delete what it gave from each case, and name a target.
# It then runs on the base branch and on the pull request.
# target:
#   command: node app.js   # reads cases and writes {"id", "output"} as JSON Lines
#   inputs: [../src/**]    # pull requests that touch nothing here cost nothing
