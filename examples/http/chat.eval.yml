# A deployed application with its own request body and a streamed reply. README.md says how to start one.
target:
  url_env: { base: PRODUCTION_URL, head: PREVIEW_URL }
  request: { question: "{{input}}" }
  response: { output: token, context: "sources[*].text" }
cases:
  - { id: returns, input: Can I return a jacket?, expected: 30 days }
  - { id: shipping, input: What does shipping cost?, expected: free }
checks: [contains]
