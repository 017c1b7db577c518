package scenario

import (
	"slices"

	"fogpath/core/generate"
	"fogpath/core/model"
)

// orderChecker validates the entries that generate, and plans their workflows.
type orderChecker struct {
	compiler
	// sitesOf lists the sites that a site's id or a tier stands for.
	sitesOf map[string][]string
	// lacking is a service that the platform does not sell, if there is one.
	lacking string
	// room is how many more tasks the scenario may have.
	room int
}

// orders lists, for each entry of s.Workflows, the workflows to generate.
func (s *Scenario) orders() ([][]order, Faults) {
	orders := make([][]order, len(s.Workflows))
	hardware, presetFaults := s.Platform.lookUp()
	c := orderChecker{room: MaxTasks}
	if len(presetFaults) == 0 { // An unknown preset is reported on its own.
		c.read(hardware)
	}
	for i := range s.Workflows {
		c.room -= len(s.Workflows[i].Tasks)
	}
	for i := range s.Workflows {
		if s.Workflows[i].Generate != nil {
			orders[i] = c.plan(place{"workflows", i}, &s.Workflows[i])
		}
	}
	return orders, c.faults
}

func (c *orderChecker) read(hardware *Platform) {
	c.sitesOf, c.siteIndex = map[string][]string{}, map[string]int{}
	for i, site := range hardware.Sites {
		c.siteIndex[site.ID] = i
		c.sitesOf[site.ID] = append(c.sitesOf[site.ID], site.ID)
		c.sitesOf[site.Tier] = append(c.sitesOf[site.Tier], site.ID)
	}
	for _, id := range slices.Backward(serviceIDs[:]) {
		if !slices.ContainsFunc(hardware.Machines, func(m Machine) bool { return m.ID == id && m.Billing == "service" }) {
			c.lacking = id
		}
	}
}

func (c *orderChecker) plan(entryAt place, entry *Workflow) []order {
	g, at := entry.Generate, place{entryAt.path("generate"), model.None}
	c.checkEntry(entryAt, entry)
	recipe, stream := c.recipe(at, g), c.stream(at, entry)
	c.rate(at, "deadlineFactor", g.DeadlineFactor, 0)
	if len(c.faults) > 0 {
		return nil
	}

	tooMany := func(field string) []order {
		c.faults.Add(at.path(field), "this makes more tasks than the limit of %d", MaxTasks)
		return nil
	}
	if stream.Count > MaxTasks {
		return tooMany("count")
	}
	var orders []order
	for _, arrival := range stream.Arrivals(entry.Arrival) {
		if g.Count != nil {
			recipe.Seed = arrival.Seed
		}
		if recipe.Tasks() > c.room {
			if len(orders) > 0 {
				return tooMany("count")
			}
			return tooMany("size")
		}
		c.room -= recipe.Tasks()
		orders = append(orders, order{recipe, arrival})
	}
	return orders
}

// checkEntry checks what each generated workflow inherits, so that a fault is
// told once and not for each of a thousand.
func (c *orderChecker) checkEntry(at place, entry *Workflow) {
	c.name(at, "workflow", entry.ID, map[string]int{}, 0)
	c.shortName(at, "id", entry.ID)
	c.amount(at, "arrival", entry.Arrival)
	c.limit(at, "deadline", entry.Deadline)
	c.limit(at, "budget", entry.Budget)
	if _, known := c.siteIndex[entry.Origin]; !known && entry.Origin != "" && len(c.siteIndex) > 0 {
		c.unknown(at.path("origin"), "site", entry.Origin, c.siteIndex)
	}
	if len(entry.Tasks) > 0 || len(entry.Edges) > 0 {
		c.faults.Add(at.path("generate"), "a workflow has either \"generate\" or its own tasks and edges, not both")
	}
}

func (c *orderChecker) recipe(at place, g *Generate) generate.Recipe {
	family, known := generate.Find(g.Family)
	if !known {
		ids := map[string]int{}
		for i, family := range generate.Families() {
			ids[family.ID] = i
		}
		c.unknown(at.path("family"), "family", g.Family, ids)
	} else if err := family.CheckSize(g.Size); err != nil {
		c.faults.Add(at.path("size"), "%v", err)
	}
	if g.Services && c.lacking != "" {
		c.faults.Add(at.path("services"), "the platform has no machine %q with \"service\" billing; use the preset %q, or leave \"services\" out", c.lacking, servicePreset)
	}
	return generate.Recipe{
		Family: family, Size: g.Size, Seed: g.Seed, Services: g.Services,
		Work: c.valueRange(at, "work", g.Work), Data: c.valueRange(at, "data", g.Data),
	}
}

func (c *orderChecker) valueRange(at place, field string, r *Range) *generate.Range {
	if r == nil {
		return nil
	}
	before := len(c.faults)
	checked := generate.Range{Min: c.amount(at, field+".min", r.Min), Max: c.amount(at, field+".max", r.Max)}
	if len(c.faults) == before && r.Max < r.Min {
		c.faults.Add(at.path(field+".max"), "must be at least \"min\", %v, but is %v", r.Min, r.Max)
	}
	return &checked
}

func (c *orderChecker) stream(at place, entry *Workflow) generate.Stream {
	g := entry.Generate
	stream := generate.Stream{Count: valueOr(g.Count, 1), Rate: c.rate(at, "rate", g.Rate, 0), Seed: g.Seed}
	if stream.Count < 1 {
		c.faults.Add(at.path("count"), "must be at least 1, but is %d", stream.Count)
	}
	if g.Rate != nil && g.Count == nil {
		c.faults.Add(at.path("rate"), "a rate needs a \"count\" of workflows")
	}
	switch {
	case len(g.Origins) == 0:
		stream.Origins = []string{entry.Origin}
	case entry.Origin != "":
		c.faults.Add(at.path("origins"), "give either \"origins\" or the workflow's own \"origin\", not both")
	case c.sitesOf != nil:
		stream.Origins = c.origins(at.path("origins"), g.Origins)
	}
	return stream
}

// origins resolves sites and tiers. A site named twice is twice as likely.
func (c *orderChecker) origins(path string, names []string) (sites []string) {
	for i, name := range names {
		switch named := c.sitesOf[name]; {
		case len(sites)+len(named) > MaxSites:
			c.faults.Add(path, "there are more origins than the limit of %d", MaxSites)
			return nil
		case named != nil:
			sites = append(sites, named...)
		case slices.Contains(model.TierNames, name):
			c.faults.Add(indexPath(path, i), "the platform lists no %s site", name)
		default:
			c.unknown(indexPath(path, i), "site or tier", name, c.siteIndex, tierIndex)
		}
	}
	return sites
}
