package diff

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

const (
	// maxComment leaves room within the 65,536 characters that GitHub takes.
	maxComment = 60_000
	// maxField keeps one long value from crowding out the rest.
	maxField = 500
)

// Markdown writes the plan as a comment for a pull request. All of users' text is in code
// spans. Every XR's destructions, revocations and refusals come before anything that may be cut.
func (p *Plan) Markdown(w io.Writer) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "**%s**%s\n", p.headline(), p.comingsAndGoings().Markdown())
	for _, doubt := range p.Doubts {
		fmt.Fprintf(&b, "\n> %s\n", text.Code(doubt))
	}
	var grave, rest []section
	most := 0
	for _, s := range p.sections() {
		n := len(slices.DeleteFunc(slices.Clone(s.items), func(i item) bool { return !i.isGrave() }))
		grave, rest, most = append(grave, section{s.title, s.items[:n]}), append(rest, section{s.title, s.items[n:]}), max(most, n)
	}
	// If even these do not fit, each XR keeps an equal share.
	for start := b.Len(); ; most = most * 3 / 4 {
		b.Truncate(start)
		if writeSections(&b, "Destroyed, revoked or refused", grave, most); b.Len() <= maxComment || most == 0 {
			break
		}
	}
	heading := ""
	if slices.ContainsFunc(grave, func(s section) bool { return len(s.items) > 0 }) {
		heading = "Other changes"
	}
	writeSections(&b, heading, rest, maxComment)
	if err := p.writeNotes(&b); err != nil {
		return err
	}
	if b.Len() > maxComment {
		b.Truncate(bytes.LastIndexByte(b.Bytes()[:maxComment], '\n'))
		b.WriteString("\n\n**The rest is cut to fit a comment.** The text and JSON outputs have it all.\n")
	}
	_, err := b.WriteTo(w)
	return err
}

// loud matches our words in capitals, and code spans so as to step over them.
var loud = regexp.MustCompile("`[^`]*`|DESTROYED|REVOKED|LOSES|REFUSED|STILL GIVES ACCESS")

func emphasize(markdown string) string {
	return loud.ReplaceAllStringFunc(markdown, func(match string) string {
		if match[0] == '`' {
			return match
		}
		return "**" + match + "**"
	})
}

func writeSections(w io.Writer, heading string, sections []section, limit int) {
	for _, s := range sections {
		if len(s.items) == 0 {
			continue
		}
		if heading != "" {
			fmt.Fprintf(w, "\n### %s\n", heading)
			heading = ""
		}
		fmt.Fprintf(w, "\n%s\n", s.title.Markdown())
		for _, i := range s.items[:min(len(s.items), limit)] {
			fmt.Fprintf(w, "- %s\n", emphasize(i.text.Markdown()))
			for _, f := range i.fields {
				fmt.Fprintf(w, "  - %s\n", text.Code(shorten(f.String())))
			}
		}
		if left := len(s.items) - limit; left > 0 {
			fmt.Fprintf(w, "- **And %d more.**\n", left)
		}
	}
}

func shorten(s string) string {
	if len(s) <= maxField {
		return s
	}
	return strings.ToValidUTF8(s[:maxField/2]+" ... "+s[len(s)-maxField/2:], "")
}

func (p *Plan) writeNotes(w io.Writer) error {
	warnings := p.warnings()
	if len(warnings)+len(p.Notes) > 0 {
		fmt.Fprint(w, "\n### Notes\n\n")
	}
	for _, warning := range warnings {
		fmt.Fprintf(w, "- Warning: %s\n", warning.Markdown())
	}
	for _, note := range p.Notes {
		fmt.Fprintf(w, "- %s\n", text.Code(note))
	}
	if p.Settings == nil {
		return nil
	}
	manifest, err := text.YAML(p.Settings)
	// Indented, it is a block of code that nothing in it can end.
	fmt.Fprintf(w, "\n%s\n\n    %s\n", settingsLead, strings.ReplaceAll(strings.TrimSpace(string(manifest)), "\n", "\n    "))
	return err
}
