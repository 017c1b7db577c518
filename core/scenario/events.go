package scenario

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// MaxEvents is the limit on events, where one for several instances counts once for each.
const MaxEvents = 100_000

// Event is machines joining, leaving or failing.
type Event struct {
	At       float64 `json:"at" help:"Seconds at which it happens."`
	Type     string  `json:"type" jsonschema:"enum=join,enum=leave,enum=fail" help:"join: takes work from now on. leave: ends its running task and takes no more. fail: stops at once, and its running task is lost."`
	Machine  string  `json:"machine,omitempty" help:"The machine that it happens to."`
	Instance *int    `json:"instance,omitempty" help:"One of the machine's instances, numbered from 0. Absent: all."`
	Site     string  `json:"site,omitempty" help:"In place of a machine: every machine at this site."`
}

// eventTypes is indexed by the cause of the outage that the event begins or, for a join, can end.
var eventTypes = []string{model.NotJoined: "join", model.Left: "leave", model.Failed: "fail"}

// unit is what goes out as one: an instance, or all those of an unlimited machine.
type unit struct{ machine, instance int }

// compileEvents turns events into outages. An event passes over those of its
// instances that it would not change, but must change one.
func (c *compiler) compileEvents(events []Event) {
	order := model.Indexes(len(events))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(events[a].At, events[b].At) })
	latest, counted := map[unit]int{}, 0
	machinesAt := make([][]int, len(c.platform.Sites))
	for m := range c.platform.Machines {
		site := c.platform.Machines[m].Site
		machinesAt[site] = append(machinesAt[site], m)
	}
	for _, i := range order {
		at, faultsBefore := place{"platform.events", i}, len(c.faults)
		time, cause := c.amount(at, "at", events[i].At), model.Cause(c.choice(at, "type", events[i].Type, eventTypes))
		units := c.eventUnits(at, &events[i], machinesAt)
		if counted += max(1, len(units)); counted > MaxEvents {
			c.faults.Add("platform.events", "there are more events than the limit of %d, counting one for each instance", MaxEvents)
			return
		}
		if len(c.faults) == faultsBefore && !c.applyEvent(latest, units, time, cause) {
			c.faults.Add(at.path(""), "this %s changes nothing: at %s, all that it names is already %s",
				events[i].Type, model.Seconds(time), map[bool]string{true: "up", false: "out"}[cause == model.NotJoined])
		}
	}
	slices.SortStableFunc(c.platform.Outages, func(a, b model.Outage) int { return cmp.Or(a.Machine-b.Machine, a.Instance-b.Instance) })
}

// applyEvent keeps in latest the index of each unit's last outage.
func (c *compiler) applyEvent(latest map[unit]int, units []unit, time float64, cause model.Cause) (changed bool) {
	outages := &c.platform.Outages
	begin := func(u unit, from, until float64) {
		latest[u], changed = len(*outages), true
		*outages = append(*outages, model.Outage{Machine: u.machine, Instance: u.instance, From: from, Until: until, Cause: cause})
	}
	newcomers := !slices.ContainsFunc(units, func(u unit) bool { _, seen := latest[u]; return seen })
	for _, u := range units {
		last, seen := latest[u]
		out := seen && (*outages)[last].Until == model.Inf
		switch {
		case cause == model.NotJoined && newcomers:
			begin(u, 0, time)
		case cause == model.NotJoined && out:
			(*outages)[last].Until, changed = time, true
		case cause != model.NotJoined && !out:
			begin(u, time, model.Inf)
		case cause == model.Failed && (*outages)[last].Cause == model.Left: // it may still be ending a task
			(*outages)[last].Until = time
			begin(u, time, model.Inf)
		}
	}
	return changed
}

func (c *compiler) eventUnits(at place, event *Event, machinesAt [][]int) (units []unit) {
	m, isMachine := c.machineIndex[event.Machine]
	site, isSite := c.siteIndex[event.Site]
	switch {
	case (event.Machine == "") == (event.Site == ""):
		c.faults.Add(at.path(""), "an event names either a \"machine\" or a \"site\"")
	case event.Site != "" && event.Instance != nil:
		c.faults.Add(at.path("instance"), "an instance belongs to a machine; name the machine in place of the site")
	case event.Site != "" && !isSite:
		c.unknown(at.path("site"), "site", event.Site, c.siteIndex)
	case event.Site != "":
		for _, m := range machinesAt[site] {
			units = c.appendUnits(units, m)
		}
		if units == nil {
			c.faults.Add(at.path("site"), "%q has no machines", event.Site)
		}
	case !isMachine:
		c.unknown(at.path("machine"), "machine", event.Machine, c.machineIndex)
	case event.Instance == nil:
		return c.appendUnits(nil, m)
	case c.platform.Machines[m].Count == model.Unlimited:
		c.faults.Add(at.path("instance"), "%q is unlimited, so its instances come and go together; remove the instance, or give the machine a count", event.Machine)
	case *event.Instance < 0 || *event.Instance >= c.platform.Machines[m].Count:
		c.faults.Add(at.path("instance"), "%q has %s, numbered from 0", event.Machine, model.Counted(c.platform.Machines[m].Count, "instance"))
	default:
		return []unit{{m, *event.Instance}}
	}
	return units
}

func (c *compiler) appendUnits(units []unit, machine int) []unit {
	count := c.platform.Machines[machine].Count
	if count == model.Unlimited {
		return append(units, unit{machine, model.None})
	}
	for instance := range count {
		units = append(units, unit{machine, instance})
	}
	return units
}
