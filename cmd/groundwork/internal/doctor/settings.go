package doctor

import (
	"context"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/platform/settings"
)

// checkSettings does what the API server cannot: an EnvironmentConfig has no schema.
func (e *examination) checkSettings(ctx context.Context, c *check) {
	subject := settings.Type.Kind + " " + settings.Name
	config, _ := c.get(ctx, settings.Type, "", settings.Name)
	if config == nil {
		c.Saw = "there is no " + subject + ", so the defaults hold"
		return
	}
	s, err := schema.OfData(apis.SettingsSchema)
	if err != nil {
		panic(err) // It is compiled in, and tested.
	}
	_, faults := s.Admit(config.With(nil, "status"))
	for _, fault := range faults {
		c.problem(subject, fault.Error(), "run "+kubectl("edit", config.ID())+"; docs/settings.md lists the fields")
	}
	c.Saw = subject + " is valid"
}
