// Package naming builds names that are valid, short enough and distinct.
// Its results are stored in users' clusters, so they must never change.
package naming

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const hashDigits = 10

// Hash returns the first ten hex digits of s's SHA-256.
func Hash(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:hashDigits/2])
}

// Resource returns base+suffix as the name of a Kubernetes object.
func Resource(base, suffix string) string {
	return Fit(base, suffix, validation.DNS1123SubdomainMaxLength)
}

// Fit leaves a valid name that is short enough as it is. Any other becomes as
// much of base as fits, cleaned if need be, a hash of the whole, and suffix.
func Fit(base, suffix string, limit int) string {
	full := base + suffix
	if len(full) <= limit && Valid(full) {
		return full
	}
	tail := Hash(full) + suffix
	start := base[:min(len(base), limit-len(tail)-1)]
	if name := start + "-" + tail; Valid(name) {
		return name
	}
	return strings.TrimLeft(strings.Map(clean, start)+"-", "-") + tail
}

// Distinct returns another name for when name is taken: as much of it as a label's value has room for, and a hash of owner.
func Distinct(name, owner string) string {
	return strings.TrimRight(name[:min(len(name), validation.LabelValueMaxLength-hashDigits-1)], "-.") + "-" + Hash(owner)
}

func clean(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
		return r
	case r >= 'A' && r <= 'Z':
		return r - 'A' + 'a'
	default:
		return '-'
	}
}

// Valid reports whether name is a DNS subdomain, as most Kubernetes names must
// be. It agrees with apimachinery, whose regular expression would cost a
// function a quarter of its time.
func Valid(name string) bool {
	if len(name) > validation.DNS1123SubdomainMaxLength {
		return false
	}
	previous := '.'
	for _, r := range name {
		if r == '.' && (previous == '.' || previous == '-') || r == '-' && previous == '.' || r != '.' && clean(r) != r {
			return false
		}
		previous = r
	}
	return previous != '.' && previous != '-'
}

// ValidLabel reports whether name is a DNS label, as a namespace or a group must be.
func ValidLabel(name string) bool {
	return len(name) <= validation.DNS1123LabelMaxLength && !strings.Contains(name, ".") && Valid(name)
}
