description: Mend each finding that another playbook handed off, in a tested commit of its own.
inputs:
  edits: {about: What a change may touch., default: "code, new-tests, build"}
steps:
  - implement: implemented
    of: handoff
    role: implement
    retries: "{{maxRetries}}"
    maxTurns: "{{maxImplementerTurns}}"
    edits: "{{edits}}"
    prompt: |
      A review of the Maven project around you came to this:

      {{item}}

      Read the code first: line numbers may have moved, and an earlier commit may have dealt with it. Then make the
      smallest change that removes the cause, and not just this one symptom of it. Keep every legitimate use working.
      Unless a failing test shows the problem already, add one, in a new class, that fails without your change.
result: implemented
