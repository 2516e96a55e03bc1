package platform

import (
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
)

// Offline is what the command line cannot learn by running a function. All of it is optional.
type Offline struct {
	// Reads are the kinds that the function fetches and authors write, besides XRs, Secrets and the settings.
	Reads    []compose.Type
	Wordings map[*lifecycle.Family]Wording
	Foreign  []Foreign
	// Defaults mean the same written or left out, in what the function composes. Each is named with its parent.
	Defaults map[string]any
	// Bootstrap is zero for an XR that has no bootstrap kubeconfig.
	Bootstrap func(xr compose.Value) Bootstrap
}

// A Wording tells a reviewer more of a family's things than their noun and title do. Of the resource, it is given the spec.
type Wording struct {
	Access func(id lifecycle.ID, resource compose.Value) Access
	Trait  func(stamp lifecycle.Stamp, resource compose.Value) Trait
	// Plumbing has the paths, below forProvider or an Object's manifest, at which a change means nothing real.
	Plumbing []string
}

// Access is who gets what, as in "Role deployer gains ReadOnlyAccess".
type Access struct {
	Noun, Holder string
	// To is the function's own words, with a %s for each of Names.
	To    string
	Names []string
}

// A Trait is what a thing is, as in "Repository tools becomes public".
type Trait struct {
	// Words are the function's own. Of, which may follow them, can be a user's text.
	Words, Of string
	// Open is true of a trait that lets more people in.
	Open bool
}

// Foreign describes a block of an XR that is passed on to another project.
type Foreign struct {
	Block, Project string
	// Fields are that project's, and are not taken. Each is a path below Block, with what to do instead, or "".
	Fields map[string]string
}

// A Bootstrap is an XR's bootstrap kubeconfig.
type Bootstrap struct {
	Ref kinds.SecretKeyRef
	// Kubeconfig returns one that agrees with the XR's status.
	Kubeconfig func() []byte
	// Placeholders names what it makes up, if the status does not say where the XR is.
	Placeholders string
}
