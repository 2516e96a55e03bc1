// Package snapshot reads our XRs, and all that they depend on, from a cluster.
package snapshot

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/redact"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// workers is how many requests are in flight at most.
const workers = 8

// Options say what to read.
type Options struct {
	// Namespace is empty for all of them.
	Namespace string
	// Progress is told how many objects have been read.
	Progress func(count int)
	// Warn is told of a required resource that may not be read.
	Warn func(error)
}

type collector struct {
	Options
	reader *reader

	mu      sync.Mutex
	objects map[simulate.ID]simulate.Object
}

// Take returns the objects, sorted, with stand-ins for every Secret's values.
func Take(ctx context.Context, config *rest.Config, options Options) ([]simulate.Object, error) {
	r, err := newReader(config)
	if err != nil {
		return nil, err
	}
	c := &collector{Options: options, reader: r, objects: map[simulate.ID]simulate.Object{}}
	for _, stage := range []func(context.Context) error{c.readXRs, c.readComposed, c.readRequired} {
		if err := stage(ctx); err != nil {
			return nil, err
		}
	}
	var standIns redact.StandIns
	objects := c.sorted()
	for i, o := range objects {
		objects[i] = standIns.Replace(o)
	}
	return objects, nil
}

func (c *collector) sorted() []simulate.Object {
	ids := slices.SortedFunc(maps.Keys(c.objects), simulate.ID.Compare)
	objects := make([]simulate.Object, len(ids))
	for i, id := range ids {
		objects[i] = c.objects[id]
	}
	return objects
}

// readXRs finds nested XRs too: they are of our kinds, in their parents' namespaces.
func (c *collector) readXRs(ctx context.Context) error {
	selectors := map[string]compose.Selector{}
	served := false
	for _, kind := range apis.Kinds {
		t := compose.Type{APIVersion: apis.APIVersion, Kind: kind}
		resource, err := c.reader.resource(ctx, t, "")
		if err != nil {
			return err
		}
		served = served || resource != nil
		selectors[kind] = compose.Selector{Type: t, Namespace: c.Namespace}
	}
	if !served {
		return errors.New("this cluster serves none of " + strings.Join(apis.Kinds, ", ") + ": is --context the bootstrap control plane?")
	}
	return c.readAll(ctx, selectors, nil, nil)
}

// readComposed lists each kind once, and then gets any resource that the lists have missed.
func (c *collector) readComposed(ctx context.Context) error {
	refs := map[simulate.ID]compose.Type{}
	lists := map[string]compose.Selector{}
	for _, xr := range c.objects {
		for _, ref := range xr.Refs() {
			if t := ref.Type(); c.objects[ref.ID()] == nil {
				refs[ref.ID()] = t
				lists[t.APIVersion+" "+t.Kind] = compose.Selector{Type: t, Namespace: c.Namespace, Labels: map[string]string{simulate.CompositeLabel: ""}}
			}
		}
	}
	if err := c.readAll(ctx, lists, func(id simulate.ID) bool { return refs[id].Kind != "" }, nil); err != nil {
		return err
	}
	missed := map[string]compose.Selector{}
	for id, t := range refs {
		if c.objects[id] == nil && id.Name != "" {
			missed[id.Group+id.String()] = compose.Selector{Type: t, Namespace: id.Namespace, Name: id.Name}
		}
	}
	return c.readAll(ctx, missed, nil, nil)
}

// readRequired reads the settings and all Teams, which an edit may come to need too.
func (c *collector) readRequired(ctx context.Context) error {
	selectors := map[string]compose.Selector{
		"settings": {Type: settings.Type, Name: settings.Name},
		"teams":    {Type: kinds.TeamType, Namespace: c.Namespace},
	}
	// Other namespaces' claims are selected by labels that only the functions know.
	if c.Namespace != "" {
		cluster := offline.New()
		for _, o := range c.sorted() {
			cluster.Load(input.Document{Object: o.With(nil, "metadata", "managedFields")})
		}
		for _, xr := range cluster.XRs() {
			for _, s := range cluster.Requirements(xr) {
				if len(s.Labels) > 0 {
					selectors[fmt.Sprint(s)] = s
				}
			}
		}
	}
	return c.readAll(ctx, selectors, nil, apierrors.IsForbidden)
}

// readAll keeps what the selectors find and wanted accepts. An error that is tolerable only warns.
func (c *collector) readAll(ctx context.Context, selectors map[string]compose.Selector, wanted func(simulate.ID) bool, tolerable func(error) bool) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for _, s := range selectors {
		group.Go(func() error {
			err := c.reader.read(ctx, s, func(o simulate.Object) {
				if id := o.ID(); wanted == nil || wanted(id) {
					c.mu.Lock()
					defer c.mu.Unlock()
					c.objects[id] = o
					c.Progress(len(c.objects))
				}
			})
			if err != nil && tolerable != nil && tolerable(err) {
				c.mu.Lock()
				defer c.mu.Unlock()
				c.Warn(err)
				return nil
			}
			return err
		})
	}
	return group.Wait()
}
