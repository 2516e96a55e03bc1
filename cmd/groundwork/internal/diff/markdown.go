package diff

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// maxComment leaves room within the 65,536 characters that GitHub takes.
const maxComment = 60_000

// Markdown writes the plan as a comment for a pull request. All of users' text
// is in code spans. Deletions and refusals come first, as a long one is cut.
func (p *Plan) Markdown(w io.Writer) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "**%s**\n", p.headline())
	for _, note := range p.Notes {
		fmt.Fprintf(&b, "\nNote: %s\n", text.Code(note))
	}
	for _, xr := range graveFirst(p.XRs, func(xr *XR) bool { return len(xr.Refusals) > 0 || slices.ContainsFunc(xr.Changes, deletes) }) {
		xr.markdown(&b)
	}
	if b.Len() > maxComment {
		b.Truncate(bytes.LastIndexByte(b.Bytes()[:maxComment], '\n'))
		b.WriteString("\n\n**The rest is cut to fit a comment.** The text and JSON outputs have it all.\n")
	}
	_, err := b.WriteTo(w)
	return err
}

func (xr *XR) markdown(w io.Writer) {
	fmt.Fprintf(w, "\n### %s\n\n", text.Code(xr.title()))
	for _, refusal := range xr.Refusals {
		fmt.Fprintf(w, "- **Refused:** %s\n", text.Code(refusal))
	}
	for _, c := range graveFirst(xr.Changes, deletes) {
		fmt.Fprintf(w, "- %s: %s is %s\n", text.Code(c.Key), text.Code(c.Kind+" "+c.Name), strings.Replace(styles[c.Action].words, "DELETED", "**DELETED**", 1))
		if c.Replaces != "" {
			fmt.Fprintf(w, "  - **Note:** %s\n", text.Code(c.replacement()))
		}
		for _, f := range c.Fields {
			fmt.Fprintf(w, "  - %s\n", text.Code(f.String()))
		}
	}
	for _, warning := range xr.Warnings {
		fmt.Fprintf(w, "- Warning: %s\n", text.Code(warning))
	}
}

func deletes(c Change) bool { return c.Action == simulate.Delete }

func graveFirst[T any](all []T, grave func(T) bool) []T {
	return append(slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !grave(t) }), slices.DeleteFunc(slices.Clone(all), grave)...)
}
