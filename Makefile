MODULES := $(patsubst %/go.mod,%,$(wildcard */go.mod))
BUILD   := -trimpath -ldflags '-s -w'

.PHONY: build install test test-race test-real grammars signatures lint bench

build:
	CGO_ENABLED=0 go build $(BUILD) -o bin/ ./cli/cmd/trace
	ln -sf trace bin/trace-mcp

install:
	CGO_ENABLED=0 go install $(BUILD) ./cli/cmd/trace

# Needs only Go and git.
test:
	go test work

# The code that runs concurrently, with the race detector. Needs a C compiler.
test-race:
	CGO_ENABLED=1 go test -race ./server/... ./telemetry/... ./core/graph ./core/search ./cli/cmd/trace -skip 'TestScripts|Kill|NoArgument|Manual|Soak'
	CGO_ENABLED=1 go test -race ./core -run 'EachCaller|GivesUp|WaitReturns|ManyIndexes'

# Tests against outside programs, which they install.
test-real:
	go test -tags real -timeout 20m -run '^TestReal' ./cli/...
	go test -tags real -run '^TestReal' ./core/internal/cmd/signatures
	go test -tags real -run '^TestReal' ./core/refactor
	go test -tags real -run '^TestReal' ./agents/...
	go test -tags real -run '^TestReal' ./core/embed/local
	$(MAKE) build && go run ./scripts/usagebench -mb 30 -runs 1
	$(MAKE) -C parsers-wasm test-real
	$(MAKE) test-dashboard

# Runs each fuzz target for FUZZTIME, and writes a failing input to its package's testdata/fuzz. FUZZ=SQL narrows it by name.
FUZZTIME ?= 30s
.PHONY: fuzz
fuzz:
	git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | grep '$(FUZZ)' | while IFS=': ' read -r file _ name; do \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 50x || exit; \
	done

# Runs the arm64 archive under QEMU and the Windows one under Wine, and installs from rehearsed tags. Needs Debian on amd64.
.PHONY: test-release
test-release:
	go test -tags real -timeout 45m -run '^TestRelease' ./cli/cmd/trace

# Asks Go's vulnerability database, or with VULN='-db file:///FOLDER' a copy of it.
.PHONY: vulnerabilities
vulnerabilities:
	go run golang.org/x/vuln/cmd/govulncheck@v1.11.0 -C cli $(VULN) work

grammars:
	$(MAKE) -C parsers-wasm grammars

# Run after any change to an extractor or a grammar. Needs npm.
signatures:
	go -C core run ./internal/cmd/signatures

# Rewrites docs/configuration.md and docs/config.schema.json from the settings' tags.
.PHONY: config-docs
config-docs:
	go test ./server/config -run TestDocsAreCurrent -update

# Rewrites docs/tools.md and the snapshots of the schemas from the tools. Run after any change to a tool.
.PHONY: tool-docs
tool-docs:
	go test ./server/internal/tools -run TestReferenceIsCurrent -update

DASHBOARD := server/dashboard

$(DASHBOARD)/node_modules: $(DASHBOARD)/package-lock.json
	npm --prefix $(DASHBOARD) ci --ignore-scripts --no-audit --no-fund
	touch $@

# Rebuilds the dashboard's committed assets. Run after any change to its source. These three need npm.
.PHONY: dashboard check-dashboard test-dashboard
dashboard: $(DASHBOARD)/node_modules
	npm --prefix $(DASHBOARD) run build

# Fails if the committed assets are not what the source gives.
check-dashboard: dashboard
	git diff --exit-code --stat HEAD -- $(DASHBOARD)/assets

test-dashboard: $(DASHBOARD)/node_modules build
	npm --prefix $(DASHBOARD) test

lint: $(DASHBOARD)/node_modules
	npm --prefix $(DASHBOARD) run lint
	go vet -tags real work
	golangci-lint run --allow-parallel-runners --build-tags real $(MODULES:%=./%/...)

# Writes reproducible archives to dist/. RELEASE='-version v0.1.0 -platforms linux/amd64' narrows it.
.PHONY: release
release:
	go run ./scripts/release $(RELEASE)

# BENCH='-rows index -corpora rxjs' narrows it, and BENCH=-help lists the choices.
bench: build
	go run ./scripts/bench $(BENCH)
