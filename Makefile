PYTHON := target/venv/bin/python

.PHONY: run build test bench lint-python

run: build
	target/release/minesweeper $(ARGS)

build:
	@sh .ci/packages build
	cargo build --release --locked

test:
	@sh .ci/packages build test
	cargo test --locked

# `make bench ONLY=window` runs one benchmark.
bench: build target/venv/bench
	@sh .ci/packages test bench
	for name in $(or $(ONLY),window solver generator history hints); do $(PYTHON) tests/bench/$$name.py || exit; done

lint-python: target/venv/lint
	$(PYTHON) -m ruff check --no-cache --line-length 120 tests
	$(PYTHON) -m ruff format --no-cache --line-length 120 --check tests

$(PYTHON):
	@sh .ci/packages lint
	python3 -m venv target/venv

target/venv/lint: | $(PYTHON)
	$(PYTHON) -m pip install --quiet 'ruff==0.17.8'
	touch $@

target/venv/bench: | $(PYTHON)
	$(PYTHON) -m pip install --quiet python-xlib ms_toollib
	touch $@
