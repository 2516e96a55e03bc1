# Packages, releases and the end-to-end suite. See docs/releasing.md.

REGISTRY ?= ghcr.io/groundwork-fn
ARCHES ?= amd64 arm64
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
DIST ?= dist

CROSSPLANE_VERSION := $(shell awk '$$1 == "github.com/crossplane/crossplane/v2" { print $$2 }' tools/crossplane/go.mod)
CROSSPLANE_CLI_VERSION := $(shell awk '$$1 == "github.com/crossplane/cli/v2" { print $$2 }' tools/crossplane/go.mod)
CROSSPLANE_TOOLCHAIN := go1.27.3
PROVIDER_MODULE := github.com/crossplane-contrib/provider-kubernetes
PROVIDER_VERSION := $(shell awk '$$1 == "$(PROVIDER_MODULE)" { print $$2 }' tools/provider-kubernetes/go.mod)
KUBERNETES_VERSION := 1.34.3
ETCD_VERSION := 3.4.16
ACTIONLINT_VERSION := v1.7.12
GOVULNCHECK_VERSION := v1.11.0

# The commit whose packages the end-to-end suite upgrades from. Set it empty where git's history is not at hand.
UPGRADE_FROM ?= df4bb664543cd296329a74aa92a886280fe07f15

# Tools live outside the checkout, under their version, so that every clone shares them.
TOOL_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/groundwork
CROSSPLANE_CLI := $(TOOL_CACHE)/crossplane-cli-$(CROSSPLANE_CLI_VERSION)/crossplane
CROSSPLANE_CORE := $(TOOL_CACHE)/crossplane-core-$(CROSSPLANE_VERSION)/crossplane-core
PROVIDER := $(TOOL_CACHE)/provider-kubernetes-$(PROVIDER_VERSION)/provider-kubernetes
OLD_PACKAGES := $(addprefix $(TOOL_CACHE)/packages-,$(UPGRADE_FROM))
ACTIONLINT := $(TOOL_CACHE)/actionlint-$(ACTIONLINT_VERSION)/actionlint
GOVULNCHECK := $(TOOL_CACHE)/govulncheck-$(GOVULNCHECK_VERSION)/govulncheck
KUBE_PREFIX := $(TOOL_CACHE)/kubernetes-$(KUBERNETES_VERSION)-etcd-$(ETCD_VERSION)
KUBE_BIN ?= $(KUBE_PREFIX)/bin

# One set of flags for everything here, so that the targets share compiled packages.
STATIC_GO := CGO_ENABLED=0 GOFLAGS="$$(go env GOFLAGS) -trimpath" go
CROSSPLANE_GO := CGO_ENABLED=0 GOWORK=off GOTOOLCHAIN=$(CROSSPLANE_TOOLCHAIN) go -C tools/crossplane
PROVIDER_GO := GOWORK=off $(STATIC_GO) -C tools/provider-kubernetes
SHIP := GOWORK=off $(STATIC_GO) -C tools run ./ship --root '$(CURDIR)' --version '$(VERSION)'
PACKAGE_FLAGS = --crossplane '$(CROSSPLANE_CLI)' --registry '$(REGISTRY)' --dist '$(abspath $(DIST))' --ldflags='$(LDFLAGS)' \
	$(addprefix --function ,$(FUNCTIONS)) $(addprefix --arch ,$(ARCHES)) $(addprefix --only ,$(FUNCTION))

.PHONY: xpkg push install release release-files test-release test-apply e2e actionlint vulncheck

xpkg: $(CROSSPLANE_CLI)
	@$(SHIP) build $(PACKAGE_FLAGS)

push: $(CROSSPLANE_CLI)
	@$(SHIP) push $(PACKAGE_FLAGS) --digests '$(abspath $(DIGESTS))'

install:
	$(STATIC_GO) install -ldflags '$(LDFLAGS)' ./cmd/groundwork

release:
	@$(SHIP) tag

release-files: xpkg
	for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; \
		GOOS=$$os GOARCH=$$arch $(STATIC_GO) build -buildvcs=false -ldflags '$(LDFLAGS)' \
			-o '$(DIST)'/groundwork-$$os-$$arch ./cmd/groundwork || exit; \
	done
	@$(SHIP) sbom $(foreach platform,$(PLATFORMS),'$(abspath $(DIST))/groundwork-$(subst /,-,$(platform))') '$(abspath $(DIST))'/function-*.xpkg
	cd '$(DIST)' && sha256sum groundwork-* function-* configuration-* > checksums.txt

test-release: $(CROSSPLANE_CLI)
	GOWORK=off $(STATIC_GO) -C tools test -tags e2e -count 1 -timeout 20m $(TESTFLAGS) ./...

# The simulator's server-side apply, against that of a real API server.
test-apply: $(KUBE_BIN)/kube-apiserver
	E2E_PATH='$(abspath $(KUBE_BIN))' $(STATIC_GO) -C tests test -tags e2e -count 1 ./apply

# The suite has no network, so all that it builds is downloaded and compiled here first.
E2E_PACKAGES = REGISTRY=ghcr.io/groundwork-fn FUNCTION= ARCHES=$(shell go env GOARCH)
e2e: $(CROSSPLANE_CLI) $(CROSSPLANE_CORE) $(PROVIDER) $(OLD_PACKAGES) $(KUBE_BIN)/kube-apiserver
	@$(MAKE) --no-print-directory xpkg $(E2E_PACKAGES) VERSION=v0.1.0 DIST='$(DIST)/e2e'
	$(STATIC_GO) build -ldflags '-s -w' -o '$(DIST)/e2e/bin/' ./cmd/groundwork ./examples/bucket
	$(CROSSPLANE_GO) mod download github.com/crossplane/crossplane/v2
	$(PROVIDER_GO) mod download $(PROVIDER_MODULE)
	E2E_PATH='$(abspath $(DIST))/e2e/bin:$(dir $(CROSSPLANE_CLI)):$(dir $(CROSSPLANE_CORE)):$(dir $(PROVIDER)):$(abspath $(KUBE_BIN))' \
	E2E_CROSSPLANE_SOURCE="$$($(CROSSPLANE_GO) list -m -f '{{.Dir}}' github.com/crossplane/crossplane/v2)" \
	E2E_PROVIDER_SOURCE="$$($(PROVIDER_GO) list -m -f '{{.Dir}}' $(PROVIDER_MODULE))" E2E_PROVIDER_VERSION='$(PROVIDER_VERSION)' \
	E2E_PACKAGES='$(abspath $(DIST))/e2e' E2E_OLD_CHECKOUT='$(OLD_PACKAGES)' \
	E2E_CRDS='$(abspath $(CRDS))' E2E_PARITY='$(abspath $(PARITY))' E2E_LOGS='$(abspath $(DIST))/e2e/logs' \
	$(STATIC_GO) -C tests test -tags e2e -count 1 -timeout 55m -parallel 16 -v ./e2e $(TESTFLAGS)

actionlint: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yaml

# Each module is checked with its own go.mod's versions. A release builds the command line with the workspace's, so those too.
vulncheck: $(GOVULNCHECK)
	@tools/each-module '"$(GOVULNCHECK)" $(VULNCHECK_FLAGS) ./...' $(LIBRARIES) cmd/groundwork tools
	cd cmd/groundwork && '$(GOVULNCHECK)' $(VULNCHECK_FLAGS) .

# Each tool is built under another name and then moved, so a parallel make never runs half of one.
$(CROSSPLANE_CLI):
	$(CROSSPLANE_GO) build -o '$@'.$$$$ github.com/crossplane/cli/v2/cmd/crossplane && mv '$@'.$$$$ '$@'

# With no version linked in, core rejects every package that asks for one.
$(CROSSPLANE_CORE):
	$(CROSSPLANE_GO) build -o '$@'.$$$$ \
		-ldflags '-X github.com/crossplane/crossplane-runtime/v2/pkg/version.version=$(CROSSPLANE_VERSION)' \
		github.com/crossplane/crossplane/v2/cmd/crossplane && mv '$@'.$$$$ '$@'

$(PROVIDER):
	$(PROVIDER_GO) build -o '$@'.$$$$ -ldflags '-s -w' $(PROVIDER_MODULE)/cmd/provider && mv '$@'.$$$$ '$@'

# That commit's own Makefile builds its packages, and its examples say how they were installed.
$(TOOL_CACHE)/packages-%: | $(CROSSPLANE_CLI)
	mkdir '$@'.$$$$ && git archive '$*' | tar -x -C '$@'.$$$$ && \
		MAKEFLAGS= $(MAKE) -s -C '$@'.$$$$ xpkg $(E2E_PACKAGES) VERSION=v0.0.1 DIST=dist TOOL_CACHE='$(TOOL_CACHE)' && mv -T '$@'.$$$$ '$@'

$(ACTIONLINT):
	GOBIN='$@'.$$$$ $(STATIC_GO) install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION) && \
		mv '$@'.$$$$/actionlint '$@' && rmdir '$@'.$$$$

$(GOVULNCHECK):
	GOBIN='$@'.$$$$ $(STATIC_GO) install golang.org/x/vuln/cmd/govulncheck@$(GOVULNCHECK_VERSION) && \
		mv '$@'.$$$$/govulncheck '$@' && rmdir '$@'.$$$$

$(KUBE_PREFIX)/bin/kube-apiserver:
	@command -v micromamba > /dev/null || { \
		echo 'Install micromamba, or set KUBE_BIN to a folder with etcd, kube-apiserver, kube-controller-manager and kubectl.' >&2; \
		exit 1; }
	micromamba create --quiet --yes --prefix '$(KUBE_PREFIX)' --channel conda-forge \
		kubernetes-server=$(KUBERNETES_VERSION) kubernetes-client=$(KUBERNETES_VERSION) etcd=$(ETCD_VERSION)
