# Each target sets up all that it needs, given Debian 12 or newer with make and python3.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_TOOLS := @biomejs/biome@2.6.12 axe-core@4.14.1
CONDA_TOOLS := actionlint geckodriver
TOOLS := $(VENV)/tools/prefix/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
APT_INSTALL := $(SUDO) apt-get update -qq; $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends
# The runtime's toolchain brings Node, so the system needs none.
WITH_NODE = PATH="$$($(BIN)/python -c 'from fliperama.runtime import cache; print(cache.toolchain().prefix)')/bin:$$PATH"

.PHONY: play test lint test-browsers soak bench assets demo balance browser

play: $(VENV)/.play
	$(BIN)/fliperama build
	$(BIN)/fliperama serve

# pygbag runs pngquant when it finds it; a test shows that this spares the atlas.
test: lint browser needs-pngquant needs-git
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: $(VENV)/.dev $(VENV)/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(WITH_NODE) $(VENV)/node_modules/.bin/biome ci --error-on-warnings --colors=off
	$(TOOLS)/actionlint .github/workflows/*.yml

test-browsers: $(VENV)/.tools needs-firefox-esr needs-xvfb needs-webkit2gtk-driver
	PATH="$(CURDIR)/$(TOOLS):$$PATH" xvfb-run -a $(BIN)/pytest -q -m other_browsers

soak: $(VENV)/.dev browser
	$(BIN)/pytest -q -n 2 -m soak

bench: $(VENV)/.dev browser
	$(BIN)/fliperama bench

assets: $(VENV)/.dev
	$(BIN)/python -m fliperama.studio

demo: $(VENV)/.dev
	$(BIN)/python -m fliperama.bots.demo docs/demo.webp

balance: $(VENV)/.dev
	set -e; for game in $(basename $(notdir $(wildcard fliperama/balance/[a-z]*.py))); do $(BIN)/python -m fliperama.balance.$$game; done

# Playwright's own Node links to libatomic.
browser: needs-chromium needs-libatomic1

needs-%:
	@command -v $* >/dev/null || dpkg-query -s $* 2>/dev/null | grep -q 'ok installed' || { $(APT_INSTALL) $*; }

$(VENV)/.made:
	$(PYTHON) -c 'import ensurepip' 2>/dev/null || { $(APT_INSTALL) python3-venv ca-certificates; }
	$(PYTHON) -m venv $(VENV)
	touch $@

$(VENV)/.play: $(VENV)/.made pyproject.toml
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.dev: $(VENV)/.made pyproject.toml
	$(BIN)/pip install -q -e '.[dev]'
	touch $@

$(VENV)/.tools: Makefile | $(VENV)/.dev
	$(WITH_NODE) npm install --silent --no-save --prefix $(VENV) $(NODE_TOOLS)
	$(BIN)/python -m fliperama.runtime.conda $(VENV)/tools $(CONDA_TOOLS)
	touch $@
