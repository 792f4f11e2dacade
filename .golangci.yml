version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, revive, unconvert]
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only: other people's identifiers are American
      ignore-rules: [color] # NO_COLOR
    depguard:
      # Imports run one way: cli, tui, the internal packages, then the rules and assets.
      rules:
        rules-packages:
          files: ["${base-path}/tichu/**", "${base-path}/bowling/**", "${base-path}/assets/**", "!$test"]
          list-mode: strict
          allow: [$gostd, tichu-bowl/bowling$]
        internal-packages:
          files: ["${base-path}/internal/**", "!${base-path}/internal/cli/**"]
          deny:
            - {pkg: tichu-bowl/tui, desc: only cli opens the screens}
        below-the-command-line:
          files: ["${base-path}/internal/**", "${base-path}/tui/**", "!${base-path}/internal/cli/**"]
          deny:
            - {pkg: tichu-bowl/internal/cli, desc: only main runs the command line}
        screens:
          files:
            - "${base-path}/tui/internal/**"
            - "!${base-path}/tui/internal/{tichusetup,leagues}/**"
            - "!${base-path}/tui/internal/{hosted,scorepad}/**"
            - "!$test"
          list-mode: lax
          allow:
            - tichu-bowl/tui/internal/kit
            - tichu-bowl/tui/internal/saves
          deny:
            - {pkg: tichu-bowl/tui, desc: screens share kit and saves alone}
        tichu-setup:
          files:
            - "${base-path}/tui/internal/tichusetup/**"
            - "!$test"
          list-mode: lax
          allow:
            - tichu-bowl/tui/internal/kit
            - tichu-bowl/tui/internal/saves
            - tichu-bowl/tui/internal/table
          deny:
            - {pkg: tichu-bowl/tui, desc: the setup opens no screen but the table}
        leagues:
          files: ["${base-path}/tui/internal/leagues/**", "!$test"]
          list-mode: lax
          allow:
            - tichu-bowl/tui/internal/kit
            - tichu-bowl/tui/internal/saves
            - tichu-bowl/tui/internal/lanes
          deny:
            - {pkg: tichu-bowl/tui, desc: a league opens no screen but the scoreboard}
        beside-the-table:
          files:
            - "${base-path}/tui/internal/{hosted,scorepad}/**"
            - "!$test"
          list-mode: lax
          allow:
            - tichu-bowl/tui/internal/kit
            - tichu-bowl/tui/internal/saves
            - tichu-bowl/tui/internal/table
            - tichu-bowl/tui/internal/tichusetup
          deny:
            - {pkg: tichu-bowl/tui, desc: hosting and the pad build on the table and its setup alone}
        server:
          files: ["${base-path}/internal/server/**", "!$test"]
          list-mode: lax
          allow: [tichu-bowl/internal/message, tichu-bowl/internal/store, tichu-bowl/internal/text]
          deny:
            - {pkg: tichu-bowl/, desc: the server is handed a handler and knows no screen or game}
        without-a-terminal:
          files: ["${base-path}/internal/{flow,room,host,history,scorekeeper,season}/**"]
          deny:
            - {pkg: github.com/charmbracelet/bubbletea, desc: a game's owner knows no terminal}
        tichu-code:
          files:
            - "${base-path}/tichu/**"
            - "${base-path}/internal/{record,pad,bsw,gamefile,importer,review,club,bot,flow,room,host,lesson}/**"
            - "${base-path}/tui/internal/{table,tichusetup,hosted,scorepad,standings}/**"
          deny:
            - {pkg: tichu-bowl/bowling, desc: Tichu code knows no bowling}
            - {pkg: tichu-bowl/internal/history, desc: Tichu code knows no bowling}
        bowling-code:
          files: ["${base-path}/bowling/**", "**/internal/{history,gamesheet,scorekeeper,season}/**", "**/tui/internal/{lanes,leagues}/**"]
          deny:
            - {pkg: tichu-bowl/tichu, desc: bowling code knows no Tichu}
            - {pkg: tichu-bowl/internal/record, desc: bowling code knows no Tichu}
            - {pkg: tichu-bowl/internal/bot, desc: bowling code knows no Tichu}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
