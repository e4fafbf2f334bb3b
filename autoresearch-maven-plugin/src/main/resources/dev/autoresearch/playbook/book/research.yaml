description: Research several approaches to a task side by side, rank them, then implement, verify and repair the best.
inputs:
  goal: {about: What to build or change.}
  edits:
    about: What the implementation may touch. With `tests` in place of `new-tests`, it may change the existing ones.
    default: code, new-tests, build
steps:
  - call: verify
    required: true

  - ask: brief
    role: brief
    prompt: |
      Write the brief for this task in the Maven project around you:

      {{goal}}

      Several researchers and an implementer will work from your brief, and cannot ask you anything. Read the POM, the
      code that the task touches and its tests first. Name real classes and files. Where the task leaves something
      open, pick the reading that the codebase supports, and say that you did. Do not propose solutions.
    answer:
      title: the task in one line
      context: how the relevant code works today, and where it is
      constraints: the Java version, public API, conventions and dependencies that a solution must respect
      acceptance: behaviour, observable in a test, that shows the task is done
      priorities: what matters most in choosing between solutions, in order

  - ask: approaches
    role: brief
    prompt: |
      List the approaches to this task that deserve a researcher each.

      {{brief}}

      They must differ in kind, and not in detail: another algorithm, another place in the design, the JDK against a
      library that is on the class path already. Include the simplest thing that could work. An implementation will be
      held to these rules, so leave out what they forbid:

      {{rules}}
    atLeast: 3
    atMost: "{{maxResearchers}}"
    items:
      title: the approach in one line
      idea: how it would work
      question: what must be found out to know whether it is good

  - ask: reports
    role: research
    eachOf: approaches
    web: true
    evidence: citation
    prompt: |
      Research one approach to a task. Others are researching its rivals, and an evaluator will compare the reports.

      The task:
      {{brief}}

      Your approach:
      {{voice}}

      Trace it through the real code: what would change, who calls that, and what could break. Check each API that you
      rely on against the versions that this project uses. You are not its advocate: a report that shows early why an
      approach fails is as useful as one that wins. Tell what you checked from what you assume. Cite the existing line
      at which the work would begin.
    answer:
      title: the change in one imperative line, fit for a commit's subject
      plan: the steps, file by file, in enough detail to implement from
      tests: the tests that would show that it works
      benefits: what it does better than the obvious alternative
      risks: what could go wrong, what it costs to maintain, and what you could not check
      effort: [small, medium, large]

  - judge: ranking
    of: reports
    role: evaluate
    judges: 1
    passMark: 5
    prompt: |
      Evaluate these researched approaches to a task. The one that you score highest will be implemented.

      {{brief}}

      Judge by the brief's priorities. Check the claims that decide the matter against the code. Prefer the smallest
      change that meets the acceptance criteria in full. A report that admits its risks is not worse than one that
      hides them. Score below 5 whatever would not meet the criteria, or would break these rules:

      {{rules}}

  - implement: implementation
    of: ranking
    role: implement
    best: "{{implement}}"
    retries: "{{maxRetries}}"
    maxTurns: "{{maxImplementerTurns}}"
    edits: "{{edits}}"
    prompt: |
      Implement this task in the Maven project around you.

      {{brief}}

      Follow this approach, which was researched and chosen over others. Depart from its plan where the code proves it
      wrong, but keep to the idea.

      {{item}}

      Write as the surrounding code is written. Add tests, in a new class, that fail without your change and cover the
      acceptance criteria. Leave nothing half done, and change nothing that the task does not need.
result: implementation
