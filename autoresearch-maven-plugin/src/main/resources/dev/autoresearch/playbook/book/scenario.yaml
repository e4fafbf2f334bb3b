description: List a feature's edge cases along twelve dimensions, and on request turn the gravest into tests that run.
inputs:
  goal: {about: The feature or use to explore.}
  rounds: {about: The most passes over the dimensions., default: 2}
  tests: {about: Whether to write tests. Those that pass are committed., default: false}
  maxTests: {about: How many scenarios get a test., default: 5}
steps:
  - repeat: "{{rounds}}"
    until: saturated
    watch: scenarios
    fewerThan: 3
    steps:
      - ask: scenarios
        role: scenario
        evidence: citation
        atMost: 4
        each:
          - "Ordinary use: the variants that people will really try"
          - "Boundaries: empty, one, the largest, one past it, overflow"
          - "Malformed input: null, truncated, duplicated, of the wrong type"
          - "Text: encodings, locales, line endings, characters outside the basic plane"
          - "Time: zones, daylight saving, clocks that jump, timeouts"
          - "Order and state: calls repeated, skipped, reversed or made after closing"
          - "Concurrency: sharing between threads, interruption, re-entry"
          - "Scale: input a thousand times larger or deeper than usual"
          - "Failing surroundings: a full disk, a missing file, a dependency that is slow or throws"
          - "Recovery: what is left after a failure, and what a retry does"
          - "Permissions and abuse: callers who should not, or who mean harm"
          - "Compatibility: older data, other platforms, other Java versions"
        prompt: |
          Find edge cases of this, in the Maven project around you: {{goal}}

          Keep to one dimension, as others cover the rest. {{voice}}

          Known already, and not to be said again in other words:
          {{scenarios}}

          Read the code and its tests. A scenario is worth listing if it can happen, no test covers it, and it has
          concrete values. Cite the line that decides what happens in it. If the dimension does not apply, or has
          nothing more to give, answer with an empty list.
        items:
          title: the scenario in one line
          given: the exact input and state
          expected: what should happen, and what says so
          actual: what the code does, by your reading
          severity: [critical, high, medium, low]

  - judge: gravest
    when: "{{tests}}"
    of: scenarios
    role: judge
    judges: 1
    weigh: severity
    top: "{{maxTests}}"
    prompt: |
      These are edge cases of: {{goal}}

      Score each by how much a unit test of it would be worth: likely to happen, harmful if wrong, and testable in a
      moment without a network or a race.

  - ask: tested
    when: "{{tests}}"
    eachOf: gravest
    role: test
    evidence: test
    prompt: |
      Write a test of this scenario for the Maven project around you, in the style of its own tests:

      {{voice}}

      Call the real code, and assert what SHOULD happen, even if the code does otherwise: a failing test is reported as
      a finding. Use no network, no sleeping and no unseeded randomness.
    answer:
      title: what the test shows, in one imperative line, fit for a commit's subject
result: scenarios
