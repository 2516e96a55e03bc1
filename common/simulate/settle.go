package simulate

import (
	"fmt"
	"time"
)

const (
	// maxRounds is far more than any chain of waits takes, with providers that lag. Only a loop reaches it.
	maxRounds = 150
	// unluckyRounds is how long providers lag and fail by chance. What fails for good would else never come to rest.
	unluckyRounds = 50
	// maxPolls is how many minutes pass with no change to an XR's answer. Two Objects that share a target would go on for ever.
	maxPolls = 3
)

// Settle reconciles every XR, and lets the providers react and poll, until nothing
// changes. It returns every change on the way. What is failing or stuck by then stays so.
func (c *Cluster) Settle() ([]Change, error) {
	c.disturbances++
	all := c.React(nil)
	c.expire(func(*composite) bool { return true }) // The pipelines or the context may be new.
	var polls, changesAtPoll, versionAtPoll int
	defer func(p Providers) { c.Providers.Lag, c.Providers.Failures = p.Lag, p.Failures }(c.Providers)
	for round := range maxRounds {
		if round == unluckyRounds {
			c.Providers.Lag, c.Providers.Failures = 0, 0
		}
		version := c.version
		for _, id := range c.XRs() {
			if e := c.objects[id]; e != nil && c.isStale(e) && (c.Skip == nil || !c.Skip(e.live)) {
				all = append(all, c.Reconcile(id)...)
			}
		}
		if all = c.React(all); c.version != version || c.busy {
			continue
		}
		if len(all) != changesAtPoll {
			polls = 0
		}
		waiting := c.expire(func(xr *composite) bool { return !xr.result.Ready }) // It may be for the time.
		polled := polls > 0 && c.version == versionAtPoll
		if polls == maxPolls || polled && !waiting {
			return all, nil
		}
		polls, changesAtPoll, versionAtPoll = polls+1, len(all), c.version
		c.Advance(time.Minute)
		if !c.Providers.NoPolls && !polled {
			c.poll()
		}
	}
	return all, fmt.Errorf("the XRs are still changing after %d reconciles", maxRounds)
}

// inputs sum up all that an XR's request is made from. Any write raises the
// version, and any removal alone lowers the count, so equal inputs mean an equal request.
type inputs struct{ version, count int }

func (c *Cluster) inputsOf(xr *entry) inputs {
	in := inputs{version: xr.version}
	add := func(e *entry) { in = inputs{max(in.version, e.version), in.count + 1} }
	for _, id := range c.resourcesOf(xr) {
		if e := c.objects[id]; e != nil {
			add(e)
		}
	}
	for _, selector := range xr.xr.result.requirements {
		for e := range c.selected(selector) {
			add(e)
		}
	}
	return in
}

func (c *Cluster) isStale(xr *entry) bool {
	return xr.xr.result.Error != nil || xr.xr.inputs != c.inputsOf(xr)
}

// expire has some XRs reconciled again, and reports whether there are any.
func (c *Cluster) expire(which func(*composite) bool) (found bool) {
	for _, id := range c.xrs {
		if xr := c.objects[id].xr; which(xr) {
			xr.inputs, found = inputs{}, true
		}
	}
	return found
}
