description: Find what to build next. Five lines of research run dry, a panel ranks the ideas blind, and the best get a specification.
inputs:
  goal: {about: The product area and who it is for.}
  rounds: {about: The most rounds of research., default: 3}
  features: {about: How many ideas get a specification., default: 3}
steps:
  - repeat: "{{rounds}}"
    until: saturated
    watch: ideas
    fewerThan: 2
    steps:
      - ask: ideas
        role: research
        web: true
        atMost: 4
        each:
          - "The users' troubles: what they ask about, work around or give up on"
          - "The alternatives: what they do that this does not, and where they are weak"
          - "The platform: changes in Java, standards and neighbouring tools that open or close doors"
          - "First use: what stands between finding the project and getting a result from it"
          - "Staying: what makes a team rely on it for years, or leave"
        prompt: |
          Find what the project around you should offer next. The area and its users: {{goal}}

          Your line of research: {{voice}}.

          Known already, and not to be said again in other words:
          {{ideas}}

          Read the README and the code first, so as not to propose what exists. Search the web if you can. Start from a
          problem that somebody has, and name only sources that you opened; call a guess a guess. Once this line has
          run dry, answer with an empty list.
        items:
          title: the improvement in one line
          problem: who has what trouble today
          proposal: what to build, and where it fits into the code
          source: the page or file that shows the need, or "guess"
          confidence: [high, medium, low]

  - judge: priorities
    of: ideas
    role: judge
    passMark: 4
    weigh: confidence
    prompt: |
      These improvements are proposed for the project around you. The area and its users: {{goal}}

      Score each by the good that it does those users for the work that it takes: 8 or more for what they cannot do
      without, 5 to 7 for what they would welcome, less for the rest. Score 0 what the project has already, and the
      vaguer of two that say the same.

  - ask: specifications
    eachOf: priorities
    take: "{{features}}"
    role: specify
    prompt: |
      Specify this improvement to the project around you, for an engineer who will build it without asking you:

      {{voice}}

      Fit it to the code as it is. Specify the smallest version that solves the problem.
    answer:
      title: the feature in one line
      problem: who needs it, and why
      requirements: what it must do, each in a sentence that a test could check
      excluded: what it leaves out on purpose
      design: the classes and interfaces that it touches
      risks: what could go wrong, and what is still open
result: specifications
