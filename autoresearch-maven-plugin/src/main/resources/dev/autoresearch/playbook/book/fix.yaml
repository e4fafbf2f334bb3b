description: Mend compile errors, then failing tests, then warnings, one commit at a time, without touching a test.
inputs:
  goal: {about: What you know of the cause., default: Get the build clean.}
  count: {about: "`warnings` goes on until those are gone too; `failures` stops at a green build.", default: warnings}
steps:
  - reduce: problems
    role: fix
    count: "{{count}}"
    edits: code
    prompt: |
      Mend the Maven project around you. {{goal}}

      Take the first problem below, with any others that share its cause. Find that cause before you edit: read the
      failing test or the flagged line, and follow it into the code. The tests say what is right. Do not special-case
      their inputs, swallow exceptions, delete functionality or suppress warnings. If a test itself is wrong, change
      nothing and say why.

      What an earlier playbook found, if any ran:
      {{handoff}}
result: problems
