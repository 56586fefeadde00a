version: 2
project_name: suavez

before:
  hooks:
    - scripts/licenses .cache/THIRD-PARTY-LICENSES.txt
    - scripts/build-app .cache/release/app

# --version is what Go stamps from the repository, so no variable is set here.
builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - docs
      # Beside the program, and as a file that a double click opens.
      - src: docs/guia-do-professor.md
        dst: guia-do-professor.txt
      - src: .cache/THIRD-PARTY-LICENSES.txt
        strip_parent: true
      - src: .cache/release/app/*
        dst: app
        strip_parent: true

nfpms:
  - formats: [deb]
    maintainer: Sua Vez
    section: games
    license: MIT
    description: |-
      Four Brazilian party games, at a terminal, in a browser or on phones
      Categorias, Adivinhação, Forca and Stop, with no account and no Internet.
    contents:
      - { src: LICENSE, dst: /usr/share/doc/suavez/copyright }
      - { src: .cache/THIRD-PARTY-LICENSES.txt, dst: /usr/share/doc/suavez/THIRD-PARTY-LICENSES.txt }
      - { src: README*.md, dst: /usr/share/doc/suavez/ }
      - { src: docs, dst: /usr/share/doc/suavez/docs, type: tree }
      - { src: .cache/release/app, dst: /usr/share/suavez/app, type: tree }
      - { src: packaging/suavez.service, dst: /usr/lib/systemd/system/suavez.service }
      - { src: packaging/suavez.desktop, dst: /usr/share/applications/suavez.desktop }
      - { src: internal/ui/web/static/icon.svg, dst: /usr/share/icons/hicolor/scalable/apps/suavez.svg }

changelog:
  disable: true
