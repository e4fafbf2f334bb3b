description: Question a requirement from five sides until no new constraint turns up, then list those that conflict.
inputs:
  goal: {about: The requirement or plan to question.}
  rounds: {about: The most rounds of questions., default: 8}
steps:
  - repeat: "{{rounds}}"
    until: saturated
    watch: constraints
    for: 3
    fewerThan: 2
    steps:
      - ask: constraints
        role: probe
        atMost: 3
        each:
          - "A user, who wants to know exactly what happens in their own awkward case"
          - "A tester, who accepts no word that cannot be checked, such as fast or robust"
          - "A maintainer, who guards the existing callers, data and conventions"
          - "An operator, who must roll it out, watch it and roll it back"
          - "An adversary, who will use it in a way that nobody meant"
        prompt: |
          Question this requirement for the project around you, before anybody builds it:

          {{goal}}

          Your point of view: {{voice}}.

          Known already, and not to be said again in other words:
          {{constraints}}

          Ask what the requirement leaves unsaid, and look in the code for the answer. Report a constraint only if
          missing it would mean doing the work again. Once nothing of that weight is left, answer with an empty list.
        items:
          title: the constraint, as one sentence that a test could check
          question: the question that uncovered it
          grounds: where the code or the requirement says so, or what you assume and who could confirm it
          status: [established, assumed, open]

  - ask: conflicts
    role: probe
    prompt: |
      The requirement: {{goal}}

      Its constraints:
      {{constraints}}

      List the sets of constraints that cannot all hold, or that the code as it stands contradicts. Mere tension is no
      conflict, and an empty list is an answer.
    items:
      title: the conflict in one line
      between: the constraints, by their titles
      choice: what the owner must decide, and what you would advise
result: constraints
