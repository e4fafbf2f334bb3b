# The policy's agent.command, which learns of a call through its environment.
name: command
install: ""
logIn: ""

launch:
  - environment: {AUTORESEARCH_RUN: "{run}", AUTORESEARCH_ROLE: "{role}"}
  - {when: [model], environment: {AUTORESEARCH_MODEL: "{model}"}}
  - {when: [reading], environment: {AUTORESEARCH_READ_ONLY: "1"}}
  - {when: [web], environment: {AUTORESEARCH_WEB: "1"}}
  - {when: [turns], environment: {AUTORESEARCH_MAX_TURNS: "{turns}"}}
  - {when: [cost], environment: {AUTORESEARCH_MAX_COST: "{cost}"}}

events:
  - {when: {line: .+}, means: PROGRESS, from: [line]}
  - {when: {line: '\s*USAGE\s.*'}, means: USAGE, from: [tokens], cost: [cost]}
