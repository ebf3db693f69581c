version: "2"

run:
  relative-path-mode: cfg

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars

  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: _test\.go
        linters: [bodyclose, errcheck, unparam]
      - path: internal/game/ # An action's signature is fixed by an interface.
        text: apply - result 0
        linters: [unparam]

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    # The import directions. Each rule bars a folder from the whole project,
    # then lists the exceptions. A path covers its subpackages unless it ends in $.
    depguard:
      rules:
        sudoku:
          list-mode: lax
          files: ["${config-path}/sudoku/*.go", "${config-path}/sudoku/internal/**", "!$test"]
          deny: &project
            - pkg: github.com/sudokubot/sudokubot/
              desc: this import goes against the layering in docs/architecture.md
          allow:
            - github.com/sudokubot/sudokubot/sudoku/internal/
            - github.com/sudokubot/sudokubot/sudoku/shape
        logic:
          list-mode: lax
          files: ["${config-path}/sudoku/logic/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/internal/
            - github.com/sudokubot/sudokubot/sudoku/logic/
        generate:
          list-mode: lax
          files: ["${config-path}/sudoku/generate/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/generate
            - github.com/sudokubot/sudokubot/sudoku/internal/
            - github.com/sudokubot/sudokubot/sudoku/logic$
        scan:
          list-mode: lax
          files: ["${config-path}/sudoku/scan/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/scan
        render:
          list-mode: lax
          files: ["${config-path}/render/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/render/
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/shape
        config:
          list-mode: lax
          files: ["${config-path}/config/**", "!$test"]
          deny: *project
        game:
          list-mode: lax
          files: ["${config-path}/internal/game/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/sudoku
        play:
          list-mode: lax
          files: ["${config-path}/internal/play/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/internal/play
            - github.com/sudokubot/sudokubot/internal/store
            - github.com/sudokubot/sudokubot/sudoku
        store:
          list-mode: lax
          files: ["${config-path}/internal/store/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/task
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/store
            - github.com/sudokubot/sudokubot/sudoku
        tell:
          list-mode: lax
          files: ["${config-path}/internal/tell/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/explain
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/internal/play
            - github.com/sudokubot/sudokubot/render
            - github.com/sudokubot/sudokubot/sudoku
        handler:
          list-mode: lax
          files: ["${config-path}/bot/internal/handler/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/task
            - github.com/sudokubot/sudokubot/bot/internal/discord
            - github.com/sudokubot/sudokubot/bot/internal/live
            - github.com/sudokubot/sudokubot/bot/internal/view
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/internal/play
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/generate$
            - github.com/sudokubot/sudokubot/sudoku/logic$
        view:
          list-mode: lax
          files: ["${config-path}/bot/internal/view/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/bot/internal/discord
            - github.com/sudokubot/sudokubot/explain
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/internal/play
            - github.com/sudokubot/sudokubot/internal/tell
            - github.com/sudokubot/sudokubot/render
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/generate$
            - github.com/sudokubot/sudokubot/sudoku/logic$
        web:
          list-mode: lax
          files: ["${config-path}/internal/web/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/task
            - github.com/sudokubot/sudokubot/explain
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/internal/play
            - github.com/sudokubot/sudokubot/internal/tell
            - github.com/sudokubot/sudokubot/internal/web
            - github.com/sudokubot/sudokubot/render
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/generate$
            - github.com/sudokubot/sudokubot/sudoku/logic$
            - github.com/sudokubot/sudokubot/sudoku/shape$
        live:
          list-mode: lax
          files: ["${config-path}/bot/internal/live/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/game
            - github.com/sudokubot/sudokubot/internal/store
            - github.com/sudokubot/sudokubot/internal/task
            - github.com/sudokubot/sudokubot/bot/internal/discord
            - github.com/sudokubot/sudokubot/bot/internal/live
        discord:
          list-mode: lax
          files: ["${config-path}/bot/internal/discord/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/bot/internal/discord
        locale:
          list-mode: lax
          files: ["${config-path}/internal/locale/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/locale
        explain:
          list-mode: lax
          files: ["${config-path}/explain/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/explain
            - github.com/sudokubot/sudokubot/internal/locale
            - github.com/sudokubot/sudokubot/render
            - github.com/sudokubot/sudokubot/sudoku
        batch:
          list-mode: lax
          files: ["${config-path}/internal/batch/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/batch
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/scan$
        sandbox:
          list-mode: lax
          files: ["${config-path}/internal/sandbox/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/sandbox
        demo:
          list-mode: lax
          files: ["${config-path}/internal/demo/**", "!$test"]
          deny: *project
          allow:
            - github.com/sudokubot/sudokubot/internal/demo
            - github.com/sudokubot/sudokubot/internal/sandbox
        bot:
          list-mode: lax
          files: ["${config-path}/bot/**", "!$test"]
          deny:
            - pkg: github.com/sudokubot/sudokubot/internal/batch
              desc: only the command line uses it
            - pkg: github.com/sudokubot/sudokubot/internal/demo
              desc: only the command line uses it
            - pkg: github.com/sudokubot/sudokubot/internal/sandbox
              desc: only the command line uses it
        discordgo:
          list-mode: lax
          files: ["!${config-path}/bot/internal/discord/**", "!$test"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: go through bot/internal/discord, which guards against the library's traps
