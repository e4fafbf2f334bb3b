description: Settle a question that has no metric. Draft, critique, rival and synthesis are judged blind until one answer keeps winning.
inputs:
  goal: {about: The question to decide.}
  rounds: {about: The most rounds., default: 8}
  judges: {about: How many judges vote in a round., default: 3}
steps:
  - ask: decision
    role: reason
    prompt: |
      Answer this question about the project around you:

      {{goal}}

      Look at whatever code bears on it. Commit to one course. Give the reasons that decide it, what it costs, and what
      would change your mind.
    answer: &position
      title: the recommendation in one line
      argument: the case for it, complete in itself, with no word of drafts, critics or other answers
      costs: what it gives up, and when it would be the wrong choice

  - repeat: "{{rounds}}"
    until: stable
    watch: decision
    for: 3
    steps:
      - ask: critique
        role: reason
        prompt: |
          The question: {{goal}}

          Attack this answer to it:
          {{decision}}

          Check its facts against the code. Look for the unstated assumption, the option that it ignores and the case in
          which it fails. Name only faults that could change the decision, and offer no answer of your own.
        answer:
          title: the gravest fault in one line
          faults: each fault, with its evidence

      - ask: rival
        role: reason
        prompt: |
          The question: {{goal}}

          An earlier answer to it was criticised thus:
          {{critique}}

          Look at the code, and write the best answer that you can, from scratch, that is proof against this criticism.
        answer: *position

      - ask: synthesis
        role: reason
        prompt: |
          The question: {{goal}}

          Two answers to it:
          {{rival}}
          {{decision}}

          Write one that is better than both. Keep what the code bears out, and where they conflict, choose: do not
          split the difference. Be no longer than the longer of them.
        answer: *position

      - judge: decision
        of: [decision, rival, synthesis]
        role: judge
        judges: "{{judges}}"
        top: 1
        prompt: |
          The question: {{goal}}

          Score each answer by how well a team would fare that acted on it. Check the facts on which they differ against
          the code. Length, confidence and polish earn nothing. Give equal scores to answers that come to the same.
result: decision
