package simulate

import "time"

// A clock has the time, and what has been made of it since it last moved.
type clock struct {
	elapsed    time.Duration
	stamped    string
	conditions map[condition]map[string]any
}

// epoch is later than any time that a real cluster gave, and the same on every run.
var epoch = time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC)

// Now returns the simulated time. A second passes with each new XR and each
// turn of the providers, and a minute each time that Settle finds all quiet.
func (c *Cluster) Now() time.Time { return epoch.Add(c.elapsed) }

// Advance lets some time pass.
func (c *Cluster) Advance(d time.Duration) { c.clock = clock{elapsed: c.elapsed + d} }

func (c *Cluster) timestamp() string {
	if c.stamped == "" {
		c.stamped = c.Now().Format(time.RFC3339)
	}
	return c.stamped
}
