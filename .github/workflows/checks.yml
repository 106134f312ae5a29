name: Checks and apps

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHON: "3.13" # The newest with an onnxruntime for Intel Macs, which Piper needs.

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - if: github.ref_type == 'tag'
        name: The tag names the game's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - name: Install the tools
        run: scripts/test --phones --collect-only --quiet
      - run: .ci/lint
      - run: .ci/wheels

  quick:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: scripts/test --quick

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, test: scripts/test }
          - { system: ubuntu-24.04, test: scripts/test --wayland }
          - { system: ubuntu-24.04, test: scripts/test --phones }
          - { system: macos-15, test: scripts/test }
          - { system: windows-2025, test: scripts\test.cmd }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: ${{ matrix.test }}

  build-linux:
    runs-on: ubuntu-24.04
    container: debian:12 # An app needs a glibc about as new as its builder's.
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git python3-venv
      - uses: actions/checkout@v5
      - run: scripts/build-app
      - run: tar -C dist --owner=0 --group=0 -czf dist/OldMaid-Linux-amd64.tar.gz oldmaid
      - uses: actions/upload-artifact@v6
        with:
          name: Linux
          path: dist/OldMaid-*
          if-no-files-found: error

  install-deb:
    needs: build-linux
    strategy:
      fail-fast: false
      matrix:
        system: ["debian:12", "debian:13", "ubuntu:22.04", "ubuntu:24.04"]
    runs-on: ubuntu-24.04
    container: ${{ matrix.system }}
    timeout-minutes: 15
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Linux
      - run: apt-get update && apt-get install --yes --no-install-recommends ./OldMaid-*.deb
      - name: See that it finds a voice
        run: 'oldmaid --check | grep "Voices for English: [1-9]"'

  build-mac:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: scripts/build-app
      - name: Open the disk image, and start the app in it
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/OldMaid-*.dmg
          codesign --verify --deep "$RUNNER_TEMP/image/Old Maid.app"
          "$RUNNER_TEMP/image/Old Maid.app/Contents/MacOS/oldmaid" --version
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/OldMaid-*
          if-no-files-found: error

  build-windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: choco install nsis --no-progress --yes
      - run: scripts\build-app.cmd
      - name: Install it, and see that it finds a voice
        run: |
          Start-Process dist\OldMaid-Setup.exe /S -Wait
          $report = & "$env:LOCALAPPDATA\Programs\Old Maid\oldmaid.exe" --check | Out-String
          Write-Output $report
          if ($report -notmatch "Voices for English: [1-9]") { exit 1 }
      - uses: actions/upload-artifact@v6
        with:
          name: Windows
          path: dist/OldMaid-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [lint, quick, test, install-deb, build-mac, build-windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write # This job alone, and it runs none of the project's code.
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./OldMaid-* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
