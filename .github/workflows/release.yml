# Builds the command and the Unity package for Windows, macOS and Linux.
# It has not been run: CI only checks it with actionlint.
name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand leaves its files as artifacts, and drafts no release.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          # A program needs a glibc as new as the one that it was linked with.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      COMMAND: target/${{ matrix.target }}/release/moveset${{ matrix.suffix }}
      # A user's computer may not have the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build the command
        run: cargo build --locked --release --target "$TARGET" -p moveset-cli
      - name: Play the examples, and get the pinned checksum
        run: |
          "$COMMAND" test --require-coverage examples
          cargo run --locked --release --target "$TARGET" -p moveset-bench --example determinism
      - name: Pack the command
        run: |
          mkdir "moveset-$TARGET"
          cp "$COMMAND" README.md LICENSE-APACHE LICENSE-MIT "moveset-$TARGET"
          tar -czf "moveset-$TARGET.tar.gz" "moveset-$TARGET"
      - uses: actions/upload-artifact@v5
        with:
          name: release-${{ matrix.target }}
          path: moveset-*.tar.gz
          if-no-files-found: error
      - name: Build the Unity package's libraries
        run: cargo run --locked -p moveset-unity-package -- --target "$TARGET"
      - uses: actions/upload-artifact@v5
        with:
          name: unity-${{ matrix.target }}
          path: |
            bindings/unity/Plugins
            bindings/unity/Plugins.meta
          if-no-files-found: error

  unity:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Each platform has a folder of its own, and the one file that they share is the same in all.
      - uses: actions/download-artifact@v6
        with:
          pattern: unity-*
          merge-multiple: true
          path: bindings/unity
      - name: Pack the package, in the folder that Unity's package manager expects
        run: |
          cp -r bindings/unity package
          tar -czf "$(jq -r '"\(.name)-\(.version)"' package/package.json).tgz" package
      - uses: actions/upload-artifact@v5
        with:
          name: release-unity
          path: "*.tgz"
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: unity
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
