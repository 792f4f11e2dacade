version: "2"

linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, revive, unconvert]
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only: other people's identifiers are American
      ignore-rules: [color] # NO_COLOR

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
