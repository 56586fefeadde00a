version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - gocyclo
    - intrange
    - nilnesserr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback
    gocritic:
      disabled-checks: [mapKey] # odd spaces in a key are test input here
    gocyclo:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports point one way: cli → ui → room → table → game → words. Tests may wire what they need.
    depguard:
      rules:
        words:
          files: ["**/internal/words/**", "!$test"]
          list-mode: lax
          allow: [suavez/internal/words]
          deny:
            - { pkg: suavez/, desc: words are the bottom layer }
        game:
          files: ["**/internal/game/**", "**/internal/player/**", "!$test"]
          list-mode: lax
          allow: [suavez/internal/game, suavez/internal/words]
          deny:
            - { pkg: suavez/, desc: rules know only words }
            - { pkg: os, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: database, desc: rules do no I/O }
        table:
          files: ["**/internal/table/**", "!$test"]
          list-mode: lax
          allow: [suavez/internal/game, suavez/internal/player, suavez/internal/words]
          deny:
            - { pkg: suavez/, desc: "a table knows no room, screen or store" }
        below-screens:
          files: ["**/internal/**", "!**/internal/ui/**", "!**/internal/cli/**", "!**/internal/app/**", "!$test"]
          deny:
            - { pkg: suavez/internal/ui, desc: only cli and the app know the screens }
        below-cli:
          files: ["**/internal/**", "!**/internal/cli/**", "!**/internal/store/**", "!**/webtest/**", "!$test"]
          deny:
            - { pkg: suavez/internal/cli, desc: cli is the top layer }
            - { pkg: suavez/internal/store, desc: only cli picks the store }
            - { pkg: database/sql, desc: queries belong in the store }

  exclusions:
    presets:
      - std-error-handling # closing, and printing to a terminal
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
