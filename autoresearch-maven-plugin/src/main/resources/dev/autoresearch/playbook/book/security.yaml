description: Review the code for each STRIDE threat and OWASP Top 10 risk. Cited lines are verified, and a grave finding fails the build.
inputs:
  goal: {about: What to concentrate on., default: The whole of the main code and its configuration.}
  failOn: {about: "The severity that fails the build: critical, high, medium, low or none.", default: high}
steps:
  - ask: model
    role: security
    prompt: |
      Draw up a threat model of the Maven project around you, for the reviewers who come after you. In view: {{goal}}

      Read the POM, the configuration and every place where data comes in. Say what the project really is: a library's
      attacker controls arguments and files, and a service's controls requests. Name classes and files.
    answer:
      title: what the system is, in one line
      assets: what is worth stealing, changing or stopping
      entries: where untrusted data enters, and who controls it
      defences: the trust boundaries, and the checks that stand on them

  - ask: findings
    role: security
    evidence: citation
    each:
      - "STRIDE Spoofing: passing for another user, service or origin"
      - "STRIDE Tampering: changing data, files or messages unnoticed"
      - "STRIDE Repudiation: acts that leave no trustworthy record"
      - "STRIDE Information disclosure: data that leaks through errors, logs, responses or temporary files"
      - "STRIDE Denial of service: input that costs unbounded time, memory, stack or threads"
      - "STRIDE Elevation of privilege: gaining rights, or running code"
      - "OWASP 2021 A01 Broken access control: missing checks of ownership, path traversal, archive entries"
      - "OWASP 2021 A02 Cryptographic failures: weak algorithms, fixed keys, predictable randomness, unchecked TLS"
      - "OWASP 2021 A03 Injection: SQL, commands, expression languages, templates, JNDI, HTML"
      - "OWASP 2021 A04 Insecure design: missing limits, races, rules of the domain that can be got round"
      - "OWASP 2021 A05 Security misconfiguration: unsafe defaults, XML external entities, debug endpoints"
      - "OWASP 2021 A06 Vulnerable and outdated components: only flaws that you are sure of, in code that is used"
      - "OWASP 2021 A07 Identification and authentication failures: sessions, tokens, passwords"
      - "OWASP 2021 A08 Software and data integrity failures: deserialisation, unverified downloads and plugins"
      - "OWASP 2021 A09 Security logging and monitoring failures: secrets in logs, forged lines, silent failures"
      - "OWASP 2021 A10 Server-side request forgery: addresses that a caller can steer"
    prompt: |
      Review the Maven project around you for one class of weakness, on behalf of its owners. In view: {{goal}}

      Your class, as others cover the rest: {{voice}}

      The threat model:
      {{model}}

      Report a weakness only if you can follow data that an attacker controls from an entry to the line that misuses it,
      past every check on the way. Cite that line. Leave out general advice, test code, and what needs an attacker who
      already has what the attack would gain. An empty list is the right answer for sound code, or where the class does
      not apply. Never repeat a credential's value. Critical is code execution or wholesale loss of data without logging
      in; high is serious harm under usual conditions; medium needs unusual ones; low does little harm.
    items:
      title: the weakness in one line
      attack: who sends what, how it reaches the cited line, and what they gain
      remedy: the change that would close it
      severity: [critical, high, medium, low]
result: findings
failOn: "{{failOn}}"
sarif: true
