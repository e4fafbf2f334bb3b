description: Check what earlier playbooks of a chain committed for regressions in tests, benchmark and public API.
steps:
  - call: compare
result: checks
