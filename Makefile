# Each target is a thin call of a command that also works without make.
PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
PYTHON := python
BIN := .venv/Scripts
endif

ifneq ($(shell command -v uv),)
CREATE := uv venv --quiet --seed --allow-existing --python ">=3.11" .venv
INSTALL := uv pip install --quiet --compile-bytecode --python .venv -c constraints.txt
else
CREATE := $(PYTHON) -m venv .venv
INSTALL := $(BIN)/python -m pip install --quiet -c constraints.txt
endif

.PHONY: check watch setup dev test lint docs serve bench

check: setup
	@$(BIN)/python -m mlkata check $(KATA)

watch: setup
	@$(BIN)/python -m mlkata watch

test: dev
	@$(BIN)/python -m tools.programs
	$(BIN)/python -m pytest -n auto --dist worksteal -rfEs

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

docs: dev
	$(BIN)/python -m website build

serve: dev
	$(BIN)/python -m website serve

bench: setup
	$(BIN)/python -m benchmarks $(if $(BASELINE),--baseline "$(BASELINE)")

setup: .venv/.learner
dev: .venv/.developer

.venv/.learner: pyproject.toml constraints.txt
	@echo "Installing into .venv, once only." >&2
	@$(CREATE)
	@$(INSTALL) -e . >&2
	@$(BIN)/python -m compileall -q src tests/katas
	@touch $@

.venv/.developer: .venv/.learner
	@$(INSTALL) -e ".[dev]" >&2
	@touch $@
