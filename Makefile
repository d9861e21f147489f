PYTHON ?= python3
BIN := .venv/bin
SAMPLE := workflows/customer_service

.PHONY: run test lint chromium chaos real-model bench contracts pins

run: .venv/installed-run  ## Answer the sample tickets on the embedded store, from scratch
	@rm -rf $(SAMPLE)/.pipeline/sample
	@$(BIN)/pipeline run $(SAMPLE) $(SAMPLE)/tickets.csv --store $(SAMPLE)/.pipeline/sample

test:  ## Everything, a real Kafka and a real browser included
	@$(MAKE) --no-print-directory --jobs 2 lint chromium
	@$(BIN)/python -m compileall -q pipeline tests  # the tests start the command some thousand times
	$(BIN)/pytest --numprocesses 4 --dist worksteal

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chromium:
	@sh tests/harness/chromium.sh --install

chaos: .venv/installed-test  ## The long fault suite
	$(BIN)/python -m tests.chaos.suite $(ARGS)

real-model: .venv/installed-run  ## Both templates against llama.cpp and a small model, which it fetches
	$(BIN)/python -m tests.real_model.trial $(ARGS)

bench: .venv/installed-test benchmarks/peers/.venv/installed  ## Speed beside the peers, and each goal
	$(BIN)/python -m benchmarks.engine $(ARGS)

# If this fails, the benchmark goes on and reports the peers as skipped.
benchmarks/peers/.venv/installed: benchmarks/peers/requirements.txt
	-$(PYTHON) -m venv $(@D) && $(@D)/bin/pip install --quiet --requirement $< && touch $@

contracts: .venv/installed-run  ## Write topics/ and docs/reference.md anew from the code
	$(BIN)/python -m pipeline.client.contracts topics
	$(BIN)/python -m pipeline.cli.reference docs/reference.md

pins: $(BIN)/pip  ## Write constraints.txt anew
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile --quiet --all-extras --no-header --no-annotate pyproject.toml -o constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@
