PYTHON ?= python3
BIN := .venv/bin
EXERCISES := treasure-hunt maze-robot mouse-island $(wildcard examples/exercises/*/)

.PHONY: demo test lint verify bench clean

# Grade the demo class into reports/.
demo: $(BIN)/.installed
	$(BIN)/grade examples/submissions

test: lint verify
	$(BIN)/pytest -n auto --dist loadfile

lint: $(BIN)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

verify: $(BIN)/.installed-dev
	$(BIN)/grade-kit verify $(addprefix --exercise ,$(EXERCISES))

bench: $(BIN)/.installed
	$(BIN)/python -m benchmarks

clean:
	rm -rf .venv .tools reports dist .mypy_cache .ruff_cache .pytest_cache .import_linter_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	$(BIN)/python -m compileall -q grader
	touch $@

$(BIN)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	$(BIN)/python -m compileall -q grader
	touch $@ $(BIN)/.installed
