# A tag such as v0.2.0 makes a draft release, with an app for each system and a wheel.
# Started by hand, this only builds them and tries them.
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
  app:
    strategy:
      fail-fast: false
      matrix:
        # An app needs a system at least as new as the one that built it.
        system: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python dev.py bundle
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error
      - run: .venv-app/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/playwright install --with-deps chromium
      - run: python dev.py prove

  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - run: python dev.py prove dist/*.whl
      - run: python dev.py prove "git+file://$GITHUB_WORKSPACE@$GITHUB_SHA"
      - uses: actions/upload-artifact@v6
        with:
          name: wheel
          path: dist/*.whl

  release:
    if: github.ref_type == 'tag'
    needs: [app, wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
