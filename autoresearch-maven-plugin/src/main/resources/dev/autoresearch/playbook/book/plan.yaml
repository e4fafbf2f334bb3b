description: Turn a goal in plain words into a policy whose benchmark has been run once.
inputs:
  goal: {about: What to improve.}
steps:
  - call: survey

  - ask: plan
    role: plan
    evidence: policy
    prompt: |
      Write the policy under which an agent will pursue this goal in the Maven project around you, unattended:

      {{goal}}

      What a survey of the project found:
      {{checks}}

      The agent will improve whatever the benchmark measures, whether or not that is what was meant. So choose the
      measure that is closest to the goal, from what the project has today, and read it to see that it exercises the
      code in question. Narrow the scope to that code. These are the keys:

          goal: Parse CSV faster
          scope: ["core/src/main/**"]          # gitignore syntax, from the root of the repository
          offLimits: ["**/api/**"]             # optional
          benchmark:                           # exactly one of these three
            jmh: CsvBenchmark.parse            # a JMH include pattern; the best measure of speed
            surefire: CsvParserTest            # the time of these tests
            maven: {goals: [package], read: size, file: target/app.jar}
          stop: {maxRuns: 30}                  # optional

      `read` is time (of the build), size (of `file`), jacoco, pit, checkstyle, pmd or spotbugs; the last five need
      that plugin's goal among `goals`.
    answer:
      title: what will be measured, in one line
      reasons: why this measure and this scope serve the goal
      caveats: how the measure could improve while the goal is missed
result: plan
