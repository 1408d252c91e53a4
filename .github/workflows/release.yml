# A tag such as v0.2.0 builds both programs for each system, plays a match with them, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system's binary runs on a newer one, and not the other way round, so Linux builds in an old image.
          - { runner: ubuntu-24.04, name: linux-x86_64, image: "buildpack-deps:jammy" }
          - { runner: ubuntu-24.04-arm, name: linux-arm64, image: "buildpack-deps:jammy" }
          - { runner: macos-15, name: macos-arm64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
          - { runner: windows-2025, name: windows-x86_64, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      FOLDER: defilade-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.image
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --locked --release --package defilade-server --package defilade-cli
      - name: Gather
        run: |
          mkdir "$FOLDER" archives
          ending=$([ "$RUNNER_OS" != Windows ] || echo .exe)
          cp "target/release/defilade$ending" "target/release/defilade-server$ending" "$FOLDER"
          cp -r README.md LICENSE-* docs deploy "$FOLDER"
      - run: deploy/try-binaries "$FOLDER"
      - if: runner.os != 'Windows'
        run: tar -czf "archives/$FOLDER.tar.gz" "$FOLDER"
      - if: runner.os == 'Windows'
        run: 7z a "archives/$FOLDER.zip" "$FOLDER"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: archives

  install:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: rustup toolchain install 1.95 --profile minimal
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: deploy/check-release

  publish:
    if: github.ref_type == 'tag'
    needs: [build, install]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum defilade-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes defilade-* SHA256SUMS
