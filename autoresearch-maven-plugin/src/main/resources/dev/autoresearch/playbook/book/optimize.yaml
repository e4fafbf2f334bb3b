description: Run the experiment loop on a goal, and succeed only if a fresh comparison confirms a gain.
inputs:
  goal: {about: What to improve. The policy's benchmark must measure it.}
steps:
  - call: run
result: checks
