version: "2"
linters:
  enable: [copyloopvar, errorlint, gocritic, intrange, modernize, nolintlint, revive, testifylint, unconvert, unparam, usestdlibvars]
  settings:
    testifylint:
      # Results here are exact by design, so tests compare floats exactly.
      disable: [float-compare]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A ram is a collision here, not memory.
      - linters: [revive]
        text: "var-naming: .* should be \\w*RAM"
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [deflection]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
