name: Submissions

on:
  pull_request:
    paths:
      - submissions/**
      - examples/submissions/**

permissions:
  contents: read

concurrency:
  group: submissions-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false

      - name: Install the grader from the base branch
        shell: bash
        run: |
          mkdir "$RUNNER_TEMP/base"
          git archive "refs/remotes/origin/$GITHUB_BASE_REF" | tar -x -C "$RUNNER_TEMP/base"
          cd "$RUNNER_TEMP"
          python -I -m venv --without-pip env
          python -I -m pip --python env/bin/python install --quiet --no-compile ./base

      - name: Grade the submissions that changed
        shell: bash
        run: |
          "$RUNNER_TEMP/env/bin/python" -I "$RUNNER_TEMP/base/scripts/grade_changed.py" \
            "refs/remotes/origin/$GITHUB_BASE_REF"
