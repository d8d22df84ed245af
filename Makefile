# Each target sets up what it needs, in .venv. To choose a Python: make run PYTHON=python3.13
ifeq ($(OS),Windows_NT)
PYTHON ?= py
BIN := .venv/Scripts
PIP := $(BIN)/pip.exe
else
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip
endif
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run demo test browser-test lint format benchmarks

run: .venv/has-demo
	@$(BIN)/ponytable run --or-demo

demo: .venv/has-demo
	@$(BIN)/ponytable demo

# Tests read and write UTF-8 in any locale. The product must name its encodings, which `lint` checks.
test: .venv/has-dev
	PYTHONUTF8=1 $(BIN)/pytest --quiet --numprocesses auto --maxprocesses 8 --dist worksteal

browser-test: .venv/has-browser
	PYTHONUTF8=1 $(BIN)/pytest --quiet tests/browser

lint: .venv/has-dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/ruff check --preview --select unspecified-encoding bot engine
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/has-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

benchmarks: .venv/has-browser
	$(BIN)/python -m benchmarks

$(PIP):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ponytable needs Python 3.11 or later. Name one: make run PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(PIP)
	@echo "Installing into .venv. This takes a minute, once."
	@$(INSTALL) --editable '.[$*]'
	@touch $@
