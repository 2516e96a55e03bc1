package diff

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

var styles = map[simulate.Action]struct {
	sign, words string
	colour      *color.Color
}{
	simulate.Create: {"+", "created", color.New(color.FgGreen)},
	simulate.Update: {"~", "changed", color.New(color.FgYellow)},
	simulate.Delete: {"-", "removed, and the real resource is DELETED", color.New(color.FgRed, color.Bold)},
	simulate.Orphan: {"-", "removed, and the real resource is orphaned", color.New(color.FgCyan)},
	simulate.Remove: {"-", "removed, with no real resource behind it", color.New(color.FgCyan)},
}

func (s Summary) String() string {
	if s == (Summary{}) {
		return "No changes."
	}
	deleted := "deleted"
	if s.Delete > 0 {
		deleted = "DELETED"
	}
	return fmt.Sprintf("%d created, %d changed, %d orphaned or removed, %d %s, %s refused.", s.Create, s.Update, s.Orphan, s.Delete, deleted, text.Count(s.Refused, "XR"))
}

func (p *Plan) headline() string {
	if p.Missing > 0 {
		return fmt.Sprintf("%s INCOMPLETE: the snapshot lacks %s.", p.Summary, text.Count(p.Missing, "resource"))
	}
	return p.Summary.String()
}

func (xr *XR) title() string { return xr.Kind + " " + xr.Namespace + "/" + xr.Name }

func (c Change) replacement() string {
	return "a replacement: it stops managing " + c.Replaces + ", and does not delete it"
}

func (f Field) String() string {
	switch {
	case f.Before == nil:
		return "+ " + f.Path + ": " + compact(f.After)
	case f.After == nil:
		return "- " + f.Path + ": " + compact(f.Before)
	default:
		return "~ " + f.Path + ": " + compact(f.Before) + " -> " + compact(f.After)
	}
}

func compact(value any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It was decoded from JSON's types.
	return strings.TrimSpace(b.String())
}

// Text writes the plan for a terminal. It has colour only on one, and never with NO_COLOR set.
func (p *Plan) Text(w io.Writer) error {
	for _, xr := range p.XRs {
		fmt.Fprintln(w, color.New(color.Bold).Sprint(text.Line(xr.title())))
		for _, c := range xr.Changes {
			style := styles[c.Action]
			fmt.Fprintln(w, style.colour.Sprint(text.Line(fmt.Sprintf("  %s %s: %s %s is %s", style.sign, c.Key, c.Kind, c.Name, style.words))))
			if c.Replaces != "" {
				fmt.Fprintln(w, color.RedString("      ! %s", text.Line(c.replacement())))
			}
			for _, f := range c.Fields {
				fmt.Fprintln(w, "     ", text.Line(f.String()))
			}
		}
		for _, refusal := range xr.Refusals {
			fmt.Fprintln(w, color.RedString("  Refused: %s", text.Line(refusal)))
		}
		for _, warning := range xr.Warnings {
			fmt.Fprintln(w, color.YellowString("  Warning: %s", text.Line(warning)))
		}
		fmt.Fprintln(w)
	}
	for _, note := range p.Notes {
		fmt.Fprintln(w, "Note:", text.Line(note))
	}
	fmt.Fprintln(w, p.headline())
	return nil
}

// JSON writes the plan for a program.
func (p *Plan) JSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(p)
}
