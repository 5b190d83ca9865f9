PYTHON ?= python3
BIN := .venv/bin
EXERCISES := treasure-hunt maze-robot mouse-island $(wildcard examples/exercises/*/)
VERIFY := $(BIN)/grade-kit verify $(addprefix --exercise ,$(EXERCISES))

# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test pytest lint verify verify-sample bench clean

# Grade two classes into reports/: one of the built-in games, and one from a solution alone.
demo: $(BIN)/.installed
	$(BIN)/grade examples/submissions --out reports/games
	$(BIN)/grade examples/guess/submissions --solution examples/guess/guess.py --out reports/guess

test: $(BIN)/.installed-dev
	$(MAKE) --no-print-directory --jobs 2 pytest lint verify-sample

pytest: $(BIN)/.installed-dev
	$(BIN)/pytest -n auto --dist loadfile

lint: $(BIN)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

verify: $(BIN)/.installed-dev
	$(VERIFY)

verify-sample: $(BIN)/.installed-dev
	$(VERIFY) --seeds 2 --changes 8 --jobs 1

bench: $(BIN)/.installed-dev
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
