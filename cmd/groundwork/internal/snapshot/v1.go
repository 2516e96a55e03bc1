package snapshot

import (
	"context"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/migrate"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// readV1XRs reads the cluster-scoped XRs that "migrate plan" takes over from. Whoever asks for one namespace need not be allowed to.
func (c *collector) readV1XRs(ctx context.Context) ([]string, error) {
	unread, err := c.readTypes(ctx, migrate.XRTypes)
	if c.hasV1 = len(c.items) > 0; c.namespace != "" {
		unread = nil
	}
	return unread, err
}

// readV1Configs is for the ProviderConfigs that were made by hand, which need twins.
func (c *collector) readV1Configs(ctx context.Context) ([]string, error) {
	if !c.hasV1 {
		return nil, nil
	}
	return c.readTypes(ctx, migrate.ConfigTypes)
}

func (c *collector) readTypes(ctx context.Context, types []compose.Type) ([]string, error) {
	selectors := make([]compose.Selector, len(types))
	for i, t := range types {
		selectors[i].Type = t
	}
	return c.readAll(ctx, selectors, func(o simulate.Object) simulate.Object { return o })
}
