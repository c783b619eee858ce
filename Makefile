PYTHON := target/venv/bin/python

# For every user: make build && sudo make install PREFIX=/usr/local
PREFIX ?= $(HOME)/.local
BINARY ?= target/release/minesweeper
SHARE := $(DESTDIR)$(PREFIX)/share

INSTALLED_BINARY := $(DESTDIR)$(PREFIX)/bin/minesweeper
ENTRY := $(SHARE)/applications/minesweeper.desktop
ICON := $(SHARE)/icons/hicolor/scalable/apps/minesweeper.svg
MANUAL := $(SHARE)/man/man6/minesweeper.6
BASH := $(SHARE)/bash-completion/completions/minesweeper
ZSH := $(SHARE)/zsh/site-functions/_minesweeper
FISH := $(SHARE)/fish/vendor_completions.d/minesweeper.fish
INSTALLED := "$(INSTALLED_BINARY)" "$(ENTRY)" "$(ICON)" "$(MANUAL)" "$(BASH)" "$(ZSH)" "$(FISH)"

.PHONY: run build test install uninstall bench screenshots lint-python

run: build
	target/release/minesweeper $(ARGS)

build:
	@sh .ci/packages build
	cargo build --release --locked

test:
	@sh .ci/packages build test
	cargo test --locked

# Under sudo there may be no cargo, so a binary that is up to date is not built again.
target/release/minesweeper: Cargo.toml Cargo.lock build.rs $(shell find src assets -type f)
	$(MAKE) build
	touch $@

install: $(BINARY)
	for file in $(INSTALLED); do mkdir -p "$$(dirname "$$file")"; done
	install -m 755 "$(BINARY)" "$(INSTALLED_BINARY)"
	sed 's|^Exec=minesweeper|Exec="$(PREFIX)/bin/minesweeper"|' assets/minesweeper.desktop > "$(ENTRY)"
	install -m 644 assets/art/app-icon.svg "$(ICON)"
	"$(BINARY)" manual > "$(MANUAL)"
	"$(BINARY)" completions bash > "$(BASH)"
	"$(BINARY)" completions zsh > "$(ZSH)"
	"$(BINARY)" completions fish > "$(FISH)"

# Settings and games stay.
uninstall:
	rm -f $(INSTALLED)

# The pictures in the README. `make screenshots ALL=folder` takes every screen in every theme, language and size.
screenshots: build
	python3 tests/bench/screenshots.py $(ALL)

# `make bench ONLY=window` runs one benchmark.
bench: build target/venv/bench
	@sh .ci/packages test bench
	for name in $(or $(ONLY),window solver generator history hints exports); do $(PYTHON) tests/bench/$$name.py || exit; done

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
