description: Go through the checklist for HEAD (audit, regression, clean build, finalize), and push only on explicit approval.
inputs:
  base: {about: The branch that HEAD is to be merged into. By default the audit's., default: ""}
  gate: {about: The profile under which to audit., default: ""}
  remote: {about: Where an approved commit is pushed., default: origin}
steps:
  - call: audit
    required: true
  - call: regression
  - call: verify
  - call: finalize
  - call: push
result: checks
