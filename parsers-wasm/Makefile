# The modules are committed, so only a change to engine/ or grammars.txt needs this.
# GRAMMARS="golang python" limits any target to those packages.

GRAMMARS ?= $(shell awk '/^[a-z]/ { print $$1 }' grammars.txt)
CACHE := $(abspath ../.cache/parsers)
MAKEFLAGS += --jobs=$(shell getconf _NPROCESSORS_ONLN)

.PHONY: grammars check test-real bench tools

grammars: $(GRAMMARS:%=build-%)

# Checking all is slow, so this checks two as a matter of course, and any that has changed since it last passed.
test-real:
	$(MAKE) check GRAMMARS="$$( (echo golang; echo python; tools/unchecked) | sort -u | xargs)"

# Checks that the committed modules rebuild byte for byte and give stock trees, and records that they do.
check: $(GRAMMARS:%=rebuild-%) $(GRAMMARS:%=stock-%)
	samples=$$(tools/fetch-samples) && \
	PARSERS_SAMPLES=$$samples:$(SAMPLES) PARSERS_STOCK=$(CACHE)/stock PARSERS_GRAMMARS="$(GRAMMARS)" \
	go test -tags real -count=1 -run=Stock -v .
	sha256sum $(GRAMMARS:%=grammars/%/parser.wasm.zst) | cat - checked.txt | sort -suk2 -o checked.txt

bench:
	samples=$(or $(SAMPLES),$$(tools/fetch-samples)) && PARSERS_SAMPLES=$$samples go test -run='^$$' -bench=. .

tools:
	tools/install

build-%: tools
	tools/build-grammar $* grammars

rebuild-%: tools
	tools/build-grammar $* $(CACHE)/rebuilt
	diff -r grammars/$* $(CACHE)/rebuilt/$*

stock-%: tools
	tools/build-stock $*
