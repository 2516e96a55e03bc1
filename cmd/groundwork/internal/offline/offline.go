// Package offline sets up a simulated cluster from users' files, with the real functions in it.
package offline

import (
	"cmp"
	"fmt"
	"slices"

	environmentapi "github.com/groundwork-fn/groundwork/apis/environment"
	"github.com/groundwork-fn/groundwork/apis/sharedawssecret"
	"github.com/groundwork-fn/groundwork/apis/upboundreposet"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/functions/environments/environment"
	"github.com/groundwork-fn/groundwork/functions/sharedawssecret/sharedsecret"
	"github.com/groundwork-fn/groundwork/functions/upboundreposet/reposet"
)

var pipelines = map[compose.Type][]compose.Function{
	environmentapi.Type:  {environment.Compose},
	sharedawssecret.Type: {sharedsecret.Compose},
	upboundreposet.Type:  {reposet.Compose},
}

// IsXR reports whether o is of one of our kinds.
func IsXR(o simulate.Object) bool { return pipelines[o.Type()] != nil }

// A Cluster is a simulated one that knows which file each XR came from.
type Cluster struct {
	simulate.Cluster
	// Namespace is for what names none.
	Namespace string
	// Kubeconfig, if set, is the bootstrap kubeconfig of every Environment.
	Kubeconfig []byte

	xrds       schema.Set
	files      map[simulate.ID]string
	seen       map[simulate.ID]simulate.Object    // Secrets that stored observers show
	standIns   map[[2]simulate.ID]simulate.Object // by XR and Secret
	supplied   map[simulate.ID]bool               // Secrets from users' files
	bystanders map[simulate.ID]bool               // XRs that are only there to be fetched
	rejected   []Problem
	notes      []string
}

// New returns an empty cluster.
func New() *Cluster {
	c := &Cluster{
		xrds: schema.XRDs(), files: map[simulate.ID]string{}, seen: map[simulate.ID]simulate.Object{},
		supplied: map[simulate.ID]bool{}, bystanders: map[simulate.ID]bool{}, standIns: map[[2]simulate.ID]simulate.Object{},
	}
	c.Skip = func(xr simulate.Object) bool {
		return c.files[xr.ID()] == "" && (c.bystanders[xr.ID()] || xr.Get("metadata", "deletionTimestamp") != nil)
	}
	c.Pipelines = pipelines
	c.MissingSecret = c.standIn
	c.Default = func(xr simulate.Object) simulate.Object { return c.xrd(xr).Default(xr) }
	return c
}

func (c *Cluster) xrd(xr simulate.Object) *schema.Schema {
	s, err := c.xrds[xr.Type()]()
	if err != nil {
		panic(err) // The XRDs are compiled in, and tested.
	}
	return s
}

// Notes says what has been assumed.
func (c *Cluster) Notes() []string { return c.notes }

// Note adds to Notes, once.
func (c *Cluster) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.notes, note) {
		c.notes = append(c.notes, note)
	}
}

// Load adds objects as a cluster has stored them: nothing is checked.
func (c *Cluster) Load(documents ...input.Document) {
	for _, d := range documents {
		o := d.Object
		switch {
		case IsXR(o):
			o = c.Default(o)
		case o.IsObserver() && o.Child("status", "atProvider", "manifest") != nil:
			c.seen[o.Manifest().ID()] = o.Child("status", "atProvider", "manifest")
		}
		c.Put(o)
	}
}

func (c *Cluster) inNamespace(o simulate.Object) simulate.Object {
	if namespace := o.Get("metadata", "namespace"); namespace != nil && namespace != "" {
		return o
	}
	return o.With(cmp.Or(c.Namespace, "default"), "metadata", "namespace")
}

// KindOf returns o's kind, with that of the manifest inside it.
func KindOf(o simulate.Object) string {
	if manifest := o.Manifest(); manifest != nil {
		return o.Text("kind") + " (" + manifest.Text("kind") + ")"
	}
	return o.Text("kind")
}
