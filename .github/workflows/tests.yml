# These run in Debian, since the page's tests use its builds of Chromium and Firefox.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  latest:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run

  lowest:
    name: lowest declared versions
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends chromium firefox-esr
      - run: python dev.py lowest
        env:
          PERIL_NEEDS_BROWSER: "1"
