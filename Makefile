# Everything is installed into .venv. To choose the interpreter: make demo PYTHON=/path/to/python

BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt
PYTHON ?= $(shell command -v python3.15 || echo python3)

.PHONY: help install demo test lint format tagger superset

help:
	@echo "make install  install wikisense into .venv, and the English tagger into your cache directory"
	@echo "make demo     install, then run the whole job on a miniature wiki"
	@echo "make test     run the tests"
	@echo "make lint     check style, types, the order of imports, and the dbt models' SQL"
	@echo "make format   format the Python code"
	@echo "make superset import the dashboard into a Superset of its own, and check its charts"

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 15) and sys.exit("wikisense needs Python 3.15 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev]'
	@touch $@

.venv/installed-extras: .venv/installed-dev
	$(INSTALL) --editable '.[neural,translate,classic,dashboard,dask]'
	@touch $@

tagger: .venv/installed
	@$(BIN)/wikisense tagger install en >/dev/null || echo "Continuing without a part-of-speech tagger."

install: tagger

demo: install
	$(BIN)/wikisense demo

test: .venv/installed-dev tagger
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint dbt_project/models

format: .venv/installed-dev
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format

# Superset needs releases that wikisense cannot use, and its pins are for Python 3.11.
SUPERSET := build/superset
SUPERSET_PYTHON ?= python3.11

$(SUPERSET)/installed: superset/requirements.txt
	$(SUPERSET_PYTHON) -m venv $(SUPERSET)
	$(SUPERSET)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

superset: .venv/installed-dev $(SUPERSET)/installed
	PYTHONPATH=. $(BIN)/python superset/check.py $(SUPERSET)/bin/python build/superset.png
