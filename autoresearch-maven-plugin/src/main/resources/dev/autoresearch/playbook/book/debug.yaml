description: Hunt for bugs one hypothesis at a time. A finding counts only with a new test that fails for the stated reason.
inputs:
  goal: {about: "The symptom, or where to look.", default: None is known. Look for wrong results in the main code.}
  rounds: {about: The most hypotheses to test., default: 15}
steps:
  - repeat: "{{rounds}}"
    until: saturated
    watch: findings
    for: 3
    steps:
      - ask: findings
        role: debug
        evidence: [citation, failing-test]
        prompt: |
          Find one bug in the Maven project around you, and prove it. Do not fix it.

          The symptom: {{goal}}

          Proved so far:
          {{findings}}

          Tried without success, so look elsewhere or mend the proof:
          {{rejected}}

          Work back from the symptom to the first place where a value goes wrong, and form one hypothesis that a test
          could refute. Boundaries, empty and null input, overflow, encodings, time zones, shared state and error paths
          repay a look. Then write the smallest test that calls the real code and asserts the CORRECT behaviour, so
          that it fails now and passes once the bug is gone. What is correct must follow from the symptom, the
          documentation or the callers, and not from your taste. Cite the faulty line in the main code. If the proved
          findings explain the symptom in full, or your hypothesis is refuted, say so and claim nothing.
        answer:
          title: the bug in one line
          cause: why the code goes wrong, and what says that this is wrong
          remedy: the change that would mend it
          severity: [critical, high, medium, low]
result: findings
sarif: true
