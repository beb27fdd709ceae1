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
      - run: npm run site
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: |
            dist/decant-extension.zip
            dist/decant.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's C library is older than the runner's, so the program starts on more systems.
          - { os: ubuntu-latest, container: "rust:1-bookworm", file: decant-linux-x86_64.tar.gz }
          - { os: macos-latest, file: decant-macos-arm64.tar.gz }
          # A fresh Windows has no Visual C++ runtime.
          - { os: windows-latest, flags: "-C target-feature=+crt-static", file: decant-windows-x86_64.zip }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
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
      - if: runner.os == 'Linux'
        name: Pack a program that needs no newer glibc than 2.34
        run: |
          needed=$(objdump -T target/release/decant | grep -o 'GLIBC_2\.[0-9]*' | cut -d. -f2 | sort -n | tail -1)
          test "$needed" -le 34
          tar -czf ${{ matrix.file }} LICENSE-MIT LICENSE-APACHE -C target/release decant
      - if: runner.os == 'macOS'
        run: |
          cp manifest/macOS-first-start.txt "target/release/Read me first.txt"
          tar -czf ${{ matrix.file }} LICENSE-MIT LICENSE-APACHE -C target/release decant "Read me first.txt"
      - if: runner.os == 'Windows'
        run: 7z a ${{ matrix.file }} LICENSE-MIT LICENSE-APACHE ./target/release/decant.exe
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [everything, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes --notes "$NOTES" ./*
        env:
          GH_TOKEN: ${{ github.token }}
          NOTES: On a Mac, the first start is blocked. Open System Settings → Privacy & Security and click Open Anyway.

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
