# Only Go is needed, except that race needs a C compiler, e2e needs Node.js 20 or later,
# and dist needs tar and zip.
export CGO_ENABLED = 0

FUZZTIME ?= 3s
TARGETS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
LICENSES ?= dist/licenses
LINT_VERSION := v2.12.2
LINT := bin/tools/$(LINT_VERSION)/golangci-lint

# Results are not cached, since Go cannot tell what a test that builds the binary depends on.
# Vetting is left to lint.
TEST := go test -count=1 -vet=off

ON_SOCKETS := net/conn net/cfb8 conform/lockstep server play view inspect entity behaviour command/...

# The race detector makes tests ten times slower, so it takes the packages that start goroutines or
# hand work to them. The rules of the game run on one goroutine; conform/lockstep takes them
# through a whole server, and play through realms that tick in parallel.
RACE := ./api/... $(addprefix ./internal/,access atlas bench cli client durable inspect jobs lab/... net/... play/... plugin/... save/... script/... server trace view)
RACE += $(addprefix ./internal/,conform/lockstep conform/judge conform/probe conform/proxy conform/replay world world/chunk world/light world/gen)

.PHONY: build run test race lint e2e fuzz dist licenses

build:
	go build -o bin/mc47 ./cmd/mc47

# More flags go in ARGS: make run ARGS="--gamemode creative"
run: build
	@mkdir -p run
	bin/mc47 serve --dir run --config config.yaml $(ARGS)

# The second run takes the sockets of systems other than Linux.
test:
	$(TEST) ./...
	$(TEST) -tags portable $(addprefix ./internal/,$(ON_SOCKETS))

# -short takes samples of the traces and of the terrain's measurements, which make test has compared whole.
race:
	CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 $(TEST) -short -race $(RACE)

# The linter's cache holds absolute paths, and findings cached by a checkout in another place
# escape the exclusions by path. So each place has a cache of its own.
lint: $(LINT)
	go vet ./...
	go vet -tags portable ./internal/net/conn
	GOLANGCI_LINT_CACHE="$(CURDIR)/bin/lint-cache$(CURDIR)" $(LINT) run --allow-parallel-runners ./...

# Without inlining and debug information the linter compiles in two thirds of the time. The
# standard library keeps its flags, so that it comes from the build cache.
$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install -gcflags='all=-l -dwarf=false' -gcflags=std= -ldflags='-s -w' \
		github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

e2e: build e2e/node_modules/.package-lock.json
	go build -o bin/bedwars ./examples/bedwars
	cd e2e && npm test

e2e/node_modules/.package-lock.json: e2e/package.json e2e/package-lock.json
	cd e2e && npm ci

# An archive for each target, in dist. For fewer: make dist TARGETS=linux-arm64
dist:
	rm -rf dist
	@set -e; for target in $(TARGETS); do \
		name=mc47-$$target; echo "== $$name"; mkdir -p dist/$$name; \
		export GOOS=$${target%-*} GOARCH=$${target#*-}; \
		go build -trimpath -ldflags '-s -w' -o dist/$$name/ ./cmd/mc47; \
		$(MAKE) -s licenses LICENSES=dist/$$name/licenses; \
		cp -R docs examples $(wildcard README.md LICENSE*) dist/$$name; \
		case $$target in \
			windows-*) (cd dist && zip -qr $$name.zip $$name);; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name;; \
		esac; \
		rm -r dist/$$name; \
	done

# The licences of Go and of each module that is linked in for GOOS. A module without one is an error.
licenses:
	@set -e; \
	modules=$$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/mc47); \
	mkdir -p "$(LICENSES)/go"; \
	cat "$$(go env GOROOT)/LICENSE" >"$(LICENSES)/go/LICENSE"; \
	echo "$$modules" | sort -u | while read -r module dir; do \
		files=$$(cd "$$dir" && find . -type f ! -name '*.go' \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \)); \
		[ -n "$$files" ] || { echo "$$module has no licence" >&2; exit 1; }; \
		for file in $$files; do \
			mkdir -p "$(LICENSES)/$$module/$${file%/*}"; \
			cat "$$dir/$$file" >"$(LICENSES)/$$module/$$file"; \
		done; \
	done

# Go fuzzes one target at a time. Minimising is capped, or it would use up so short a run.
fuzz:
	@set -e; for file in $$(grep -rl --include='*_test.go' '^func Fuzz' cmd internal | sort); do \
		for target in $$(sed -n 's/^func \(Fuzz[A-Za-z0-9_]*\)(.*/\1/p' $$file); do \
			echo "== $$target in $$file"; \
			go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x ./$$(dirname $$file); \
		done; \
	done
