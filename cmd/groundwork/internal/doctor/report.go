package doctor

import (
	"fmt"
	"io"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

// A Level is how much a finding matters.
type Level string

// The levels, worst first.
const (
	// Problem keeps an XR from being Ready, keeps a deletion from finishing, or would.
	Problem Level = "problem"
	// NotChecked is for what could not be read.
	NotChecked Level = "not checked"
	// Warning is for what works, and should still be seen to.
	Warning Level = "warning"
)

var levels = []Level{Problem, NotChecked, Warning}

// A Finding is one thing that is wrong. It never holds a Secret's value.
type Finding struct {
	Level   Level  `json:"level"`
	Subject string `json:"subject"`
	Cause   string `json:"cause"`
	// Cure is empty if Cause, in a function's own words, has it.
	Cure string `json:"cure,omitempty"`
	// Affects names the XRs that need Subject.
	Affects []string `json:"affects,omitempty"`
}

// A Check is one area.
type Check struct {
	Name string `json:"name"`
	// Saw says what was looked at.
	Saw      string    `json:"saw,omitempty"`
	Findings []Finding `json:"findings"`
}

// A Report has every check, causes before their effects.
type Report struct {
	Checks []Check `json:"checks"`
}

// Count returns how many findings have a level.
func (r Report) Count(level Level) (n int) {
	for _, c := range r.Checks {
		for _, f := range c.Findings {
			if f.Level == level {
				n++
			}
		}
	}
	return n
}

// WriteJSON writes r for programs.
func (r Report) WriteJSON(w io.Writer) error {
	data, err := text.JSON(r, "")
	if err == nil {
		fmt.Fprintf(w, "%s\n", data)
	}
	return err
}

// WriteText writes r for people.
func (r Report) WriteText(w io.Writer) error {
	columns := text.Columns()
	line := func(label, s string) { fmt.Fprintln(w, text.Wrap(fmt.Sprintf("%-13s", label), s, columns)) }
	for _, c := range r.Checks {
		if len(c.Findings) == 0 {
			line("ok", c.Name+": "+c.Saw)
		}
		for _, f := range c.Findings {
			if f.Level == NotChecked { // Several checks can lack the same thing.
				f.Subject = c.Name + ", for " + f.Subject
			}
			line(string(f.Level), f.Subject+": "+f.Cause)
			if len(f.Affects) > 0 {
				line("  affects", text.List(f.Affects, 3))
			}
			if f.Cure != "" {
				line("  cure", f.Cure)
			}
		}
	}
	fmt.Fprintf(w, "\n%s, %s, %d not checked.\n", text.Count(r.Count(Problem), "problem"), text.Count(r.Count(Warning), "warning"), r.Count(NotChecked))
	return nil
}

func (l Level) rank() int { return slices.Index(levels, l) }
