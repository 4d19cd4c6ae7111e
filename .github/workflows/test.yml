name: Test

on:
  pull_request:
  # pages.yml runs the tests for each push to main.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/turnwise
          key: tools-and-libraries-${{ runner.os }}-${{ hashFiles('scripts/lib/setup.sh', 'Cargo.lock') }}
      - run: rustup update stable && rustup default stable
      # The scripts install system packages only as root.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth parallel
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results
          path: test-results
