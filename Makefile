PYTHON ?= python3
MODEL ?= local/HuggingFaceTB/SmolLM2-360M-Instruct
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --editable

.PHONY: demo test bench warm-and-cold install toolchains lint

demo: .venv/.demo
	$(BIN)/stumble run examples/sweeps/demo.toml --model '$(MODEL)' $(FLAGS)

test: lint toolchains
	$(BIN)/pytest -n auto --dist worksteal

bench: toolchains
	$(BIN)/python -m compileall -q -x suites src
	PYTHONPATH=tests $(BIN)/python benchmarks/speed.py $(FLAGS)

warm-and-cold: toolchains
	STUMBLE_TEST_EVERY_SOLUTION=1 $(BIN)/pytest -n auto --dist worksteal tests/grading/test_warm_and_cold.py

install: .venv/.all

toolchains: install
	$(BIN)/python scripts/toolchains.py

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Stumble needs Python 3.11 or later; name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || (rm -rf .venv; exit 1)

.venv/.demo: pyproject.toml .venv/pyvenv.cfg
	$(INSTALL) '.[local,vera,anthropic,gemini]'
	@touch $@

.venv/.all: pyproject.toml .venv/pyvenv.cfg
	$(INSTALL) '.[all,dev]'
	@touch $@ .venv/.demo
