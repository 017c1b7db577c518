package scenario

import (
	"cmp"

	"fogpath/core/model"
)

const defaultInterval = 3600

// tierIndex resolves the tiers' names.
var tierIndex = map[string]int{"device": int(model.Device), "fog": int(model.Fog), "cloud": int(model.Cloud)}

func (c *compiler) compilePlatform(hardware *Platform) {
	c.platform = &model.Platform{}
	c.siteIndex, c.machineIndex = map[string]int{}, map[string]int{}
	root := place{"platform", model.None}
	standard := model.Link{
		Bandwidth: c.rate(root, "bandwidth", hardware.Bandwidth, 1),
		Latency:   c.amount(root, "latency", hardware.Latency),
	}
	for i, site := range hardware.Sites {
		at := place{"platform.sites", i}
		c.hardwareName(at, "site", site.ID, c.siteIndex)
		c.amount(at, "x", max(site.X, -site.X))
		c.amount(at, "y", max(site.Y, -site.Y))
		tier := model.Tier(c.choice(at, "tier", site.Tier, model.TierNames))
		c.platform.Sites = append(c.platform.Sites, model.Site{ID: site.ID, Tier: tier, X: site.X, Y: site.Y})
		c.platform.Links = append(c.platform.Links, c.link(at, site.Bandwidth, site.Latency, standard))
	}
	if len(hardware.Sites) == 0 {
		c.platform.Sites = []model.Site{{ID: model.Cloud.String(), Tier: model.Cloud}}
		c.platform.Links = []model.Link{standard}
		c.siteIndex[model.Cloud.String()] = 0
	}
	if len(hardware.Machines) == 0 {
		c.faults.Add("platform.machines", "a platform needs at least one machine")
	}
	for i := range hardware.Machines {
		c.platform.Machines = append(c.platform.Machines, c.compileMachine(place{"platform.machines", i}, &hardware.Machines[i]))
	}
	c.compileRoutes(hardware.Links, standard)
	c.compileEvents(hardware.Events)
}

// hardwareName records a site's or a machine's id. They share one namespace
// with the tiers, as "only" and links can name any of them.
func (c *compiler) hardwareName(at place, what, id string, index map[string]int) {
	_, isTier := tierIndex[id]
	_, isSite := c.siteIndex[id]
	switch {
	case isTier:
		c.faults.Add(at.path("id"), "%q is the name of a tier; give the %s another, such as %q", id, what, id+"-1")
	case isSite && what != "site":
		c.faults.Add(at.path("id"), "a site is already named %q", id)
	}
	c.name(at, what, id, index, at.index)
	c.shortName(at, "id", id)
}

func (c *compiler) link(at place, bandwidth, latency *float64, standard model.Link) model.Link {
	return model.Link{
		Bandwidth: c.rate(at, "bandwidth", bandwidth, standard.Bandwidth),
		Latency:   c.amount(at, "latency", valueOr(latency, standard.Latency)),
	}
}

func (c *compiler) compileMachine(at place, machine *Machine) model.Machine {
	c.hardwareName(at, "machine", machine.ID, c.machineIndex)
	m := model.Machine{
		ID:        machine.ID,
		Speed:     c.rate(at, "speed", machine.Speed, 1),
		Memory:    c.limit(at, "memory", machine.Memory),
		Disk:      c.limit(at, "disk", machine.Disk),
		Billing:   model.Billing(c.choice(at, "billing", cmp.Or(machine.Billing, model.Lease.String()), model.BillingNames)),
		Price:     c.amount(at, "price", machine.Price),
		Interval:  c.rate(at, "interval", machine.Interval, defaultInterval),
		Boot:      c.amount(at, "boot", machine.Boot),
		BusyWatts: c.amount(at, "busyWatts", machine.BusyWatts),
		IdleWatts: c.amount(at, "idleWatts", machine.IdleWatts),

		FailRate:       c.amount(at, "failRate", machine.FailRate),
		Intolerance:    1 - c.fraction(at, "tolerance", machine.Tolerance),
		Unavailability: 1 - c.fraction(at, "availability", machine.Availability),
	}
	if site, known := c.siteIndex[machine.Site]; known {
		m.Site = site
	} else if machine.Site != "" || len(c.platform.Sites) > 1 {
		c.unknown(at.path("site"), "site", machine.Site, c.siteIndex)
	}
	switch count := valueOr(machine.Count, 1); {
	case count == Unlimited || (m.Billing == model.Service && machine.Count == nil):
		m.Count = model.Unlimited
	case m.Billing == model.Service:
		c.faults.Add(at.path("count"), "a service is always unlimited; remove the count, or bill it by \"usage\"")
	case count < 1:
		c.faults.Add(at.path("count"), "must be at least 1, or %s", unlimitedJSON)
	default:
		m.Count = int(count)
	}
	if m.Boot > 0 && m.Billing != model.Lease {
		c.faults.Add(at.path("boot"), "only a leased machine boots; this one is billed by %q", m.Billing)
	}
	return m
}

// fraction checks a share whose absence means the whole.
func (c *compiler) fraction(at place, field string, value *float64) float64 {
	share := valueOr(value, 1)
	if share < 0 || share > 1 {
		c.faults.Add(at.path(field), "must be from 0 to 1, but is %v", share)
	}
	return share
}
