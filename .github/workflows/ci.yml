name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # By hand, to try the downloads without publishing them.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - run: scripts/test-web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  pages:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  platforms:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    env:
      PACKAGE: ${{ startsWith(github.ref, 'refs/tags/v') || github.event_name == 'workflow_dispatch' }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - uses: Swatinem/rust-cache@v2
      - run: cargo check --locked
      - if: env.PACKAGE == 'true' && runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - if: env.PACKAGE == 'true'
        run: scripts/package
      - if: env.PACKAGE == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.runner }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, platforms]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" mazewright-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
