"""One program a cause, named after it. docs/lab.md says what a program declares."""
