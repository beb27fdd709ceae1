name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    # Debian packages the Chromium that the browser tests drive; Ubuntu has it only as a Snap.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add rustfmt clippy
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, program: decant }
          - { os: macos-latest, name: macos-arm64, program: decant }
          - { os: windows-latest, name: windows-x86_64, program: decant.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - run: cargo build --locked --release
      - name: Install, check and uninstall
        run: |
          for command in install doctor uninstall; do
            target/release/decant "$command" --profile "$RUNNER_TEMP/a profile"
          done
      - run: tar -czf "decant-${{ matrix.name }}.tar.gz" LICENSE-MIT LICENSE-APACHE -C target/release "${{ matrix.program }}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: decant-*.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [everything, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
