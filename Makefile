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
FILE_TYPES := $(SHARE)/mime/packages/minesweeper.xml
APPSTREAM := $(SHARE)/metainfo/games.minesweeper.minesweeper.metainfo.xml
LICENCE := $(SHARE)/doc/minesweeper/LICENSE
OTHER_LICENCES := $(SHARE)/doc/minesweeper/THIRD-PARTY-LICENCES.txt
INSTALLED := "$(INSTALLED_BINARY)" "$(ENTRY)" "$(ICON)" "$(MANUAL)" "$(BASH)" "$(ZSH)" "$(FISH)" \
	"$(FILE_TYPES)" "$(APPSTREAM)" "$(LICENCE)" "$(OTHER_LICENCES)"

.PHONY: run build test install uninstall refresh-desktop dist dist-linux dist-windows check-platforms fuzz bench screenshots tune lint-python

run: build
	target/release/minesweeper $(ARGS)

build:
	@sh .ci/packages build
	cargo build --release --locked
	@$(MAKE) --silent target/licences.txt

test:
	@sh .ci/packages build test
	cargo test --locked

# Under sudo there may be no cargo, so a binary that is up to date is not built again.
target/release/minesweeper: Cargo.toml Cargo.lock build.rs $(shell find src assets -type f)
	$(MAKE) build
	touch $@

target/licences.txt: Cargo.lock packaging/licences.py
	mkdir -p target
	python3 packaging/licences.py > $@.new
	mv $@.new $@

install: $(BINARY) target/licences.txt
	for file in $(INSTALLED); do mkdir -p "$$(dirname "$$file")"; done
	install -m 755 "$(BINARY)" "$(INSTALLED_BINARY)"
	sed 's|^Exec=minesweeper|Exec="$(PREFIX)/bin/minesweeper"|' assets/minesweeper.desktop > "$(ENTRY)"
	install -m 644 assets/art/app-icon.svg "$(ICON)"
	"$(BINARY)" manual > "$(MANUAL)"
	"$(BINARY)" completions bash > "$(BASH)"
	"$(BINARY)" completions zsh > "$(ZSH)"
	"$(BINARY)" completions fish > "$(FISH)"
	install -m 644 assets/minesweeper.mime.xml "$(FILE_TYPES)"
	install -m 644 assets/minesweeper.metainfo.xml "$(APPSTREAM)"
	install -m 644 LICENSE "$(LICENCE)"
	install -m 644 target/licences.txt "$(OTHER_LICENCES)"
	$(MAKE) refresh-desktop

# Settings and games stay.
uninstall:
	rm -f $(INSTALLED)
	$(MAKE) refresh-desktop
	@# The desktop's caches go too where they were made for this game alone.
	if rmdir "$(SHARE)/mime/packages" 2>/dev/null; then find "$(SHARE)/mime" -maxdepth 1 -type f -delete; fi
	if [ "$$(ls "$(SHARE)/applications" 2>/dev/null)" = mimeinfo.cache ]; then rm "$(SHARE)/applications/mimeinfo.cache"; fi

# Tells the desktop which files the game opens. A package leaves that to its installer.
refresh-desktop:
ifndef DESTDIR
	if command -v update-mime-database >/dev/null && [ -d "$(SHARE)/mime" ]; then update-mime-database "$(SHARE)/mime"; fi
	if command -v update-desktop-database >/dev/null && [ -d "$(SHARE)/applications" ]; then \
		update-desktop-database "$(SHARE)/applications"; fi
endif

dist: dist-linux dist-windows

dist-linux: build
	mkdir -p target/dist
	sh packaging/linux.sh target/dist

dist-windows:
	@sh .ci/packages build windows
	mkdir -p target/dist
	sh packaging/windows.sh target/dist

check-platforms:
	@sh .ci/check-platforms

# The pictures in the README. `make screenshots ALL=folder` takes every screen in every theme, language and size.
screenshots: build
	python3 tests/bench/screenshots.py $(ALL)

# `make bench ONLY=window` runs one benchmark.
bench: build target/venv/bench
	@sh .ci/packages test bench
	for name in $(or $(ONLY),window solver generator grades guessing history coach hints waits fair exports measures scan); do $(PYTHON) tests/bench/$$name.py || exit; done

# `make fuzz ONLY=rmv SECONDS=60` tries one parser. An input that fails is left in target/fuzz.
SECONDS ?= 600
COVERAGE := level=4 inline-8bit-counters pc-table trace-compares
fuzz:
	@sh .ci/packages build fuzz
	mkdir -p target/fuzz
	cargo rustc --locked --lib --profile test -- --cfg fuzzing --emit link=target/fuzz/run -C passes=sancov-module \
		$(addprefix -Cllvm-args=-sanitizer-coverage-,$(COVERAGE)) \
		-C link-arg=$$(ls /usr/lib/llvm-*/lib/libFuzzer.a | tail -1) -C link-arg=-lstdc++
	for name in $(or $(ONLY),avf rmv mvf evf evfs rawvf mbf script position board code settings events document scan); do \
		PARSER=$$name OPTIONS="-max_total_time=$(SECONDS) -timeout=30 -artifact_prefix=target/fuzz/$$name- target/fuzz/$$name" \
		target/fuzz/run guided_by_coverage --nocapture || exit; done

# Fits the weights of the guessing engine anew, which takes some 45 minutes of CPU.
tune: build target/venv/bench
	$(PYTHON) tuning/train.py

lint-python: target/venv/lint
	$(PYTHON) -m ruff check --no-cache --line-length 120 tests packaging tuning
	$(PYTHON) -m ruff format --no-cache --line-length 120 --check tests packaging tuning
	$(PYTHON) -m mypy --strict --cache-dir target/mypy packaging tuning

$(PYTHON):
	@sh .ci/packages lint
	python3 -m venv target/venv

target/venv/lint: Makefile | $(PYTHON)
	$(PYTHON) -m pip install --quiet 'ruff==0.17.8' 'mypy==2.5.0' numpy
	touch $@

target/venv/bench: Makefile | $(PYTHON)
	$(PYTHON) -m pip install --quiet python-xlib ms_toollib numpy pillow
	touch $@
