package render

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

// Tree writes each XR with a line for each resource.
func (r Render) Tree(w io.Writer) error {
	for _, xr := range r.XRs {
		state := "Ready"
		if !xr.Result.Ready {
			state = "not Ready: " + xr.Result.Condition.Text
		}
		fmt.Fprintf(w, "%s\n", text.Line(fmt.Sprintf("%s is %s", xr.Object.ID(), state)))
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "KEY\tKIND\tNAME\tWITH THE XR")
		branches(table, xr.Children, "")
		if err := table.Flush(); err != nil {
			return err
		}
		Render{XRs: []Node{xr}}.Warnings(w)
		fmt.Fprintln(w)
	}
	r.WriteNotes(w)
	return nil
}

func branches(w io.Writer, nodes []Node, indent string) {
	for i, n := range nodes {
		branch, below := "├─ ", "│  "
		if i == len(nodes)-1 {
			branch, below = "└─ ", "   "
		}
		fmt.Fprintf(w, "%s%s\t%s\t%s\t%s\n", indent+branch, text.Line(n.Key), text.Line(offline.KindOf(n.Object)), text.Line(n.Object.ID().Name), n.fate())
		branches(w, n.Children, indent+below)
	}
}

// fate says what deleting the XR does to the resource.
func (n Node) fate() string {
	switch {
	case n.Object.IsObserver():
		return "only read"
	case n.Object.IsManaged() && !n.Object.Management().Deletes():
		return "orphaned"
	default:
		return "deleted"
	}
}

// Warnings writes the functions' warnings.
func (r Render) Warnings(w io.Writer) {
	r.walk(func(n Node) {
		if n.Result == nil {
			return
		}
		for _, warning := range n.Result.Warnings {
			fmt.Fprintln(w, text.Line(fmt.Sprintf("Warning: %s: %s", n.Object.ID(), warning.Text)))
		}
	})
}

// WriteNotes writes what was assumed.
func (r Render) WriteNotes(w io.Writer) {
	for _, note := range r.Notes {
		fmt.Fprintln(w, "Note:", text.Line(note))
	}
}

// Mermaid writes a flowchart. What outlives its XR has a dotted arrow.
func (r Render) Mermaid(w io.Writer) error {
	fmt.Fprintln(w, "flowchart LR")
	for _, note := range r.Notes {
		fmt.Fprintf(w, "  %%%% %s\n", text.Mermaid(note))
	}
	count := 0
	var draw func(n Node) int
	draw = func(n Node) int {
		count++
		number := count
		fmt.Fprintf(w, "  n%d[\"%s<br/>%s\"]\n", number, text.Mermaid(offline.KindOf(n.Object)), text.Mermaid(n.Object.ID().Name))
		for _, child := range n.Children {
			arrow := "-->"
			if child.fate() != "deleted" {
				arrow = "-.->"
			}
			fmt.Fprintf(w, "  n%d %s|\"%s\"| n%d\n", number, arrow, text.Mermaid(child.Key), draw(child))
		}
		return number
	}
	for _, xr := range r.XRs {
		draw(xr)
	}
	return nil
}
