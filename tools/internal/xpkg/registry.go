package xpkg

import (
	"fmt"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"k8s.io/apimachinery/pkg/util/validation"
)

// A Registry is the host and path that the packages are published under.
type Registry struct {
	prefix string
}

// ParseRegistry checks that Crossplane could install each of the functions from prefix.
func ParseRegistry(prefix string, functions []string) (Registry, error) {
	r := Registry{prefix: strings.TrimRight(prefix, "/")}
	if strings.Contains(prefix, "//") {
		return Registry{}, fmt.Errorf("REGISTRY %q is not a host and path such as ghcr.io/acme: leave out the scheme", prefix)
	}
	for _, function := range functions {
		repository := r.repository(functionPackage(function))
		if _, err := name.NewRepository(repository, name.StrictValidation); err != nil {
			return Registry{}, fmt.Errorf("REGISTRY %q is not a host and path such as ghcr.io/acme: %w", prefix, err)
		}
		// Crossplane would cut the name short, and could give two functions the same one.
		if _, path, _ := strings.Cut(repository, "/"); len(path) > validation.DNS1123LabelMaxLength {
			return Registry{}, fmt.Errorf("REGISTRY %q is too long: %s must fit in %d characters to name a Function",
				prefix, path, validation.DNS1123LabelMaxLength)
		}
	}
	return r, nil
}

func (r Registry) repository(pkg string) string {
	return r.prefix + "/" + pkg
}

// functionName is the name that Crossplane gives a Function that it installs as a dependency.
// It follows crossplane-runtime's xpkg.ToDNSLabel, whose package takes minutes to compile.
func (r Registry) functionName(function string) string {
	_, path, _ := strings.Cut(r.repository(functionPackage(function)), "/")
	return strings.Trim(strings.NewReplacer("/", "-", ".", "-", "_", "").Replace(path), "-")
}

func functionPackage(function string) string {
	return "function-" + function
}
