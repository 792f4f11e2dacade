version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, revive, unconvert]
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only: other people's identifiers are American
    depguard:
      # Imports run one way: cli, tui, the internal packages, then the rules and assets.
      rules:
        rules-packages:
          files: ["${base-path}/tichu/**", "${base-path}/bowling/**", "${base-path}/assets/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        internal-packages:
          files: ["${base-path}/internal/**", "!${base-path}/internal/cli/**"]
          deny:
            - {pkg: tichu-bowl/tui, desc: only cli opens the screens}
        below-the-command-line:
          files: ["${base-path}/internal/**", "${base-path}/tui/**", "!${base-path}/internal/cli/**"]
          deny:
            - {pkg: tichu-bowl/internal/cli, desc: only main runs the command line}
        screens:
          files: ["${base-path}/tui/internal/**", "!$test"]
          list-mode: lax
          allow: [tichu-bowl/tui/internal/kit]
          deny:
            - {pkg: tichu-bowl/tui, desc: screens share the kit and nothing else}
        tichu-code:
          files: ["${base-path}/tichu/**", "**/internal/record/**", "**/internal/bot/**", "**/tui/internal/table/**"]
          deny:
            - {pkg: tichu-bowl/bowling, desc: Tichu code knows no bowling}
            - {pkg: tichu-bowl/internal/league, desc: Tichu code knows no bowling}
        bowling-code:
          files: ["${base-path}/bowling/**", "**/internal/league/**", "**/tui/internal/lanes/**"]
          deny:
            - {pkg: tichu-bowl/tichu, desc: bowling code knows no Tichu}
            - {pkg: tichu-bowl/internal/record, desc: bowling code knows no Tichu}
            - {pkg: tichu-bowl/internal/bot, desc: bowling code knows no Tichu}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
