package settings

import (
	"slices"
	"strings"
)

// Patterns are a list in the settings. In each, * matches any text, and nothing else is special.
type Patterns []string

// Match reports whether any of p matches all of text.
func (p Patterns) Match(text string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool { return match(pattern, text) })
}

func match(pattern, text string) bool {
	literal, pattern, more := strings.Cut(pattern, "*")
	text, ok := strings.CutPrefix(text, literal)
	if !more {
		return ok && text == ""
	}
	for ok {
		if literal, pattern, more = strings.Cut(pattern, "*"); !more {
			return strings.HasSuffix(text, literal)
		}
		_, text, ok = strings.Cut(text, literal)
	}
	return false
}
