version: 2
project_name: tichu-bowl

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X tichu-bowl/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    files: [README.md, README.ko.md, docs/*.md, docs/images/*]
    format_overrides:
      - {goos: windows, formats: [zip]}

checksum:
  name_template: checksums.txt

# The version is the tag of this commit, or else the last tag and the commit.
snapshot:
  version_template: "{{ if .Summary }}{{ trimprefix .Summary \"v\" }}{{ else }}dev{{ end }}"

changelog:
  disable: true
release:
  disable: true
