description: Five reviewers predict, each alone, what will go wrong; then they debate the findings blind, and rank them.
inputs:
  goal: {about: The code or planned change to review., default: The main code as it stands.}
  rounds: {about: The most rounds of debate., default: 2}
  failOn: {about: "The severity that fails the build: critical, high, medium, low or none.", default: none}
steps:
  - ask: predictions
    role: review
    evidence: citation
    atMost: 8
    each: &panel
      - "An architect, who asks what the next three changes will cost, and what is coupled to what"
      - "A security engineer, who follows untrusted data to where it is used"
      - "A performance engineer, who asks what happens at a hundred times the load"
      - "An operator, who will be woken when it fails and must find out why"
      - "A sceptic, who looks for the assumption that everyone else shares"
    prompt: |
      Predict what will go wrong in the Maven project around you. Under review: {{goal}}

      Your point of view: {{voice}}.

      Read the code. Report what you would bet on: a specific trigger, a specific consequence, and the line that makes
      it so. Matters of style and general advice are no findings. A few sound ones beat many, and none is an answer.
    items:
      title: what will go wrong, in one line
      trigger: when it happens, and what follows
      remedy: the change that would prevent it
      severity: [critical, high, medium, low]
      confidence: [high, medium, low]

  - judge: findings
    of: predictions
    role: judge
    each: *panel
    rounds: "{{rounds}}"
    passMark: 5
    weigh: [severity, confidence]
    top: 40
    prompt: |
      A panel made these predictions about the Maven project around you. Under review: {{goal}}

      Your point of view: {{voice}}.

      Try to refute each: open the cited code, and look for the guard, the caller or the test that makes it harmless.
      Score how sure you are that it is real, however grave it would be. Of two that say the same, score the vaguer 0.
result: findings
failOn: "{{failOn}}"
sarif: true
