description: Write the missing Javadoc and mend the Markdown, until doclint and a link check find nothing.
inputs:
  goal: {about: Who the readers are or what matters to them., default: Write for a developer who is new to it.}
steps:
  - reduce: problems
    role: document
    count: docs
    edits: comments
    prompt: |
      Document the Maven project around you. {{goal}}

      Take the problems below for one file, or for a few that belong together. Read the code, its callers and its tests
      before you write, and state only what they bear out. Say what a caller cannot see from the signature: the
      contract, units, nulls, ordering, thread safety, and when it throws. Do not restate a name in more words. Keep to
      the voice of the comments that are there. Mend a broken link by finding where its target went; remove it only if
      that is gone. A README says what the project is, and how to build and use it, with an example that you checked.
result: problems
