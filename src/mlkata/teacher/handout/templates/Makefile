# Without make: python kata.py check
PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
PYTHON := python
BIN := .venv/Scripts
endif

.PHONY: check watch pack setup

check: setup
	@$(BIN)/python -m mlkata check $(KATA)

watch pack: setup
	@$(BIN)/python -m mlkata $@

setup: .venv/installed.txt

.venv/installed.txt: .grader/requirements.txt
	@$(PYTHON) kata.py setup
