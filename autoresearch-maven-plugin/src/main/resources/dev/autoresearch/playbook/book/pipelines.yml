# The first entry wins that has one of its words in the goal, whole, and whose `when` holds.
# Questions come first, since "should we make it faster" asks for no change.
- name: decide
  words: [should we, should i, should the, decide, choose between, pros and cons, trade off, trade offs, tradeoff,
          tradeoffs, which is better, which approach]
  playbooks: [reason]
  success: [reason]

- name: what-to-build
  words: [what to build, what to add, what next, what to do next, roadmap, product ideas, feature ideas]
  playbooks: [improve]
  success: [improve]

- name: harden
  words: [secure, security, insecure, harden, hardening, vulnerable, vulnerability, vulnerabilities, owasp, cve, xss,
          xxe, ssrf, sql injection, command injection]
  playbooks: [security, implement, security]
  success: [security]
  cycles: 5

- name: optimise
  words: &optimise [faster, quicker, speed up, speedup, slow, slower, performance, optimise, optimize, optimisation,
          optimization, latency, throughput, allocation, allocations, less memory, memory usage, smaller, shrink,
          coverage, mutation score]
  when: benchmark
  playbooks: [optimize]
  success: [optimize]

- name: plan-optimisation
  words: *optimise
  playbooks: [plan]
  success: [plan]

- name: document
  words: [the docs, write docs, add docs, fix docs, update docs, documentation, javadoc, javadocs, doclint, readme,
          broken links, document the, document this, document our, document every, document all]
  playbooks: [learn]
  success: [learn]

- name: clear-warnings
  words: [warnings, deprecations]
  playbooks: [fix]
  success: [fix]

- name: mend-build
  words: &broken [fix, fixes, fixing, bug, bugs, broken, crash, crashes, failing, fails, repair, debug, compile, green]
  when: red
  playbooks: [fix]
  with: {count: failures}
  success: [fix]
  changes: true
  cycles: 3

- name: fix-bug
  words: *broken
  playbooks: [debug, fix, compare]
  with: {count: failures}
  success: [fix, compare]
  changes: true
  cycles: 3

- name: build-feature
  words: [implement, add, build a, build an, create, support, introduce, migrate, replace, refactor]
  playbooks: [research, compare]
  success: [research, compare]
  changes: true

- name: ship
  words: [ship, release, deploy, publish]
  playbooks: [ship]
  success: [ship]

- name: explore
  playbooks: [probe, scenario]
  success: [probe, scenario]
