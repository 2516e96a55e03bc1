FUNCTIONS := environments sharedawssecret upboundreposet
MODULES := apis common $(addprefix functions/,$(FUNCTIONS)) cmd/groundwork tests
VERSION ?= v0.0.0-dev
LDFLAGS := -s -w -X github.com/groundwork-fn/groundwork/common/version.release=$(VERSION)

.PHONY: build demo test

build:
	go build -ldflags '$(LDFLAGS)' -o bin/ $(addprefix ./functions/,$(FUNCTIONS)) ./cmd/groundwork

-include tools/tools.mk
