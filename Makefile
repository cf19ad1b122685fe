# Needs only Python 3.11+ and make. Without uv on PATH, a private copy goes in .uv/.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.uv/bin/uv)
RUN := $(UV) run --locked

BIOME := npx --yes @biomejs/biome@2.6.11
ESBUILD := npx --yes esbuild@0.28.2 --minify --log-level=warning

ASSETS := $(shell find templates static games tests -name '*.html' -o -name '*.css' -o -name '*.js')
ASSETS := $(filter-out static/dist/% tests/process/releases/%,$(ASSETS))
ASSETS := $(filter-out $(shell grep -v '^\#' .unformatted),$(ASSETS))
TEMPLATES := $(filter %.html,$(ASSETS))

DIST := static/dist
# Any other game's files are served as they are written.
BUNDLED_GAMES := mines towers plinko scratch wheel
GAME_FILES = $(wildcard $(addprefix games/$(game)/static/$(game)/,styles.css table.js))
GAME_ENTRIES := $(foreach game,$(BUNDLED_GAMES),$(foreach file,$(GAME_FILES),\
	$(game)/$(basename $(notdir $(file)))=$(file)))
TABLE_MODULES := $(filter-out table alias,$(basename $(notdir $(wildcard static/js/table/*.js))))

.PHONY: run assets test test-postgres test-fresh-clone lint format bench bench-first-visit bench-scale bench-simulation soak screenshot translations

run: $(UV)
	@$(RUN) --no-dev --extra postgres minesite serve $(ARGS)

assets:
	@rm -rf $(DIST)
	@$(ESBUILD) --bundle --format=esm --outdir=$(DIST) --outbase=static \
		--loader:.svg=file --loader:.woff2=file --asset-names='[dir]/[name]' \
		static/css/bundles/*.css static/js/site.js static/js/table/table.js
	@$(ESBUILD) --bundle --format=esm --outdir=$(DIST) \
		--external:'*.svg' --external:'pictures.svg#*' --external:'../js/*' $(GAME_ENTRIES)
	@$(ESBUILD) --outdir=$(DIST)/js/table $(TABLE_MODULES:%=%=static/js/table/alias.js)

# Containers often set this, and then each of the tests' processes would compile Django again.
unexport PYTHONDONTWRITEBYTECODE

test: $(UV)
	@$(RUN) python -m tests.chromium
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

test-postgres: $(UV)
	$(RUN) python -m tests.postgres pytest -n 2 --dist worksteal -m "database and not browser" $(ARGS)

# Tests the last commit. NEWEST_PYTHON is the path of the Python to try.
test-fresh-clone: $(UV)
	$(RUN) pytest tests/process/fresh_clone.py

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	@$(RUN) djhtml --check --tabwidth 2 $(TEMPLATES)
	@$(RUN) djlint --quiet $(TEMPLATES)
	@$(BIOME) ci --colors=off --error-on-warnings $(filter-out %.html,$(ASSETS))
	@fresh=$$(mktemp -d) && trap 'rm -rf $$fresh' EXIT && $(MAKE) -s assets DIST=$$fresh && \
		diff -rq $$fresh $(DIST) || { echo "$(DIST) is stale: run make assets"; exit 1; }
	$(RUN) mypy
	$(RUN) lint-imports
	$(RUN) python -m tests.catalogs --check
	$(RUN) python manage.py makemigrations --check --dry-run --settings tests.settings

format: $(UV)
	$(RUN) ruff format
	@$(RUN) djhtml --tabwidth 2 $(TEMPLATES)
	@$(BIOME) format --write $(filter-out %.html,$(ASSETS))

translations: $(UV)
	$(RUN) python -m tests.catalogs

bench: $(UV)
	$(RUN) python -m tests.bench.moves $(ARGS)
	$(RUN) python -m tests.bench.neighbours

bench-first-visit: $(UV)
	$(RUN) python -m tests.bench.first_visit $(ARGS)

bench-scale: $(UV)
	$(RUN) python -m tests.bench.scale $(ARGS)

bench-simulation: $(UV)
	$(RUN) python -m tests.bench.simulation
	$(RUN) python -m tests.bench.sessions

soak: $(UV)
	$(RUN) python -m tests.bench.soak $(ARGS)

screenshot: $(UV)
	$(RUN) python -m tests.screenshot

# The second halves are for a Python that has pip but not ensurepip, as Debian's can.
.uv/bin/uv:
	@echo "Installing uv in .uv/"
	@$(PYTHON) -m venv .uv || $(PYTHON) -m venv --without-pip .uv
	@.uv/bin/python -m pip install --quiet uv || $(PYTHON) -m pip --python .uv/bin/python install --quiet uv
