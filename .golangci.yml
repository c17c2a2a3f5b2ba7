version: "2"
linters:
  default: standard
  enable: [errorlint, exhaustive, forcetypeassert, gocognit, gocritic, lll, misspell, modernize, nakedret, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A message is easier to find and to translate in one piece.
      - linters: [lll]
        source: '[\p{Hiragana}\p{Katakana}\p{Han}]'
      - linters: [lll]
        path: ^lesson/text/
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 20
    gocritic:
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/lesson/sourcetest/rules.go
    lll:
      line-length: 130
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: indent-error-flow
        - name: unused-parameter
formatters:
  enable: [gofmt]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
  uniq-by-line: false
