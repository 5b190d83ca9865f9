name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, python: "3.11", java: "11"}
          - {os: ubuntu-latest, python: "3.14", java: "25"}
          - {os: macos-latest, python: "3.13", java: "21"}
          - {os: windows-latest, python: "3.13", java: "21"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # The runners come with several JDKs, and the grader would take the newest.
      PLAYGRADE_JDK: ${{ matrix.java }}
    steps:
      - name: Keep the test files' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - name: Test
        if: runner.os != 'Windows'
        run: make test
      - name: Test, without make
        if: runner.os == 'Windows'
        shell: bash
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -n auto --dist loadfile
