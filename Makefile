PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
UV := .tools/$(BIN)/uv
RUN := $(UV) run --locked --extra demo

# Containers often set this. Each worker process would then compile every module afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test bench lint format docs lock

demo: $(UV)
	$(RUN) --no-dev igor demo $(ARGS)

run: $(UV)
	$(UV) run --locked --no-dev igor run

test: $(UV)
	$(RUN) pytest -q -n auto --dist worksteal $(ARGS)

bench: $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

format: $(UV)
	$(RUN) ruff check --fix-only .
	$(RUN) ruff format .

docs: $(UV)
	$(RUN) python -m bot.reference docs

lock: $(UV)
	$(UV) lock

# uv gets an environment of its own, so that nothing is installed outside this folder.
$(UV):
	$(PYTHON) -m venv .tools
	.tools/$(BIN)/python -m pip install --quiet "uv>=0.8"
