package scenario

import (
	"slices"

	"fogpath/core/model"
)

// compileRoutes picks the link for every ordered pair of sites. Links[i] is
// already the one within site i.
func (c *compiler) compileRoutes(links []Link, standard model.Link) {
	p := c.platform
	sites := len(p.Sites)
	between, ends := c.compileLinks(links, standard), sites+len(model.TierNames)
	fallback := int32(model.None)
	if len(links) == 0 {
		fallback = int32(len(p.Links))
		p.Links = append(p.Links, standard)
	}
	p.Routes = model.Filled(sites*sites, fallback)
	tied := map[int32]bool{}
	for from := range sites {
		for to := range sites {
			fromTier, toTier := sites+int(p.Sites[from].Tier), sites+int(p.Sites[to].Tier)
			exact, general := between[from*ends+to], between[fromTier*ends+toTier]
			half, otherHalf := between[from*ends+toTier], between[fromTier*ends+to]
			route := &p.Routes[from*sites+to]
			switch {
			case from == to:
				*route = int32(from)
			case exact != model.None:
				*route = exact
			case half != model.None || otherHalf != model.None:
				*route = max(half, otherHalf)
				if rival := min(half, otherHalf); rival != model.None && rival != *route && !tied[*route] {
					tied[*route] = true
					c.faults.Add(indexPath("platform.links", int(*route)-sites), "this link and links[%d] both serve %q to %q; add a link between those two sites to settle it",
						int(rival)-sites, p.Sites[from].ID, p.Sites[to].ID)
				}
			case general != model.None:
				*route = general
			}
		}
	}
}

// compileLinks returns a square table of links by their ends: sites, then tiers.
func (c *compiler) compileLinks(links []Link, standard model.Link) []int32 {
	sites := len(c.platform.Sites)
	ends := sites + len(model.TierNames)
	between := model.Filled(ends*ends, int32(model.None))
	listed := map[[2]int]bool{}
	for i, link := range links {
		at, route := place{"platform.links", i}, int32(len(c.platform.Links))
		compiled := c.link(at, link.Bandwidth, link.Latency, standard)
		compiled.Price = c.amount(at, "price", link.Price)
		c.platform.Links = append(c.platform.Links, compiled)
		from, to := c.linkEnd(at, "from", link.From), c.linkEnd(at, "to", link.To)
		switch {
		case from == model.None || to == model.None:
		case from == to && from < sites:
			c.faults.Add(at.path("to"), "a link joins two sites; within %q, set the site's own bandwidth and latency", link.To)
		case listed[[2]int{from, to}]:
			c.faults.Add(at.path(""), "the link from %q to %q is listed twice", link.From, link.To)
		default:
			listed[[2]int{from, to}], between[from*ends+to] = true, route
			if !listed[[2]int{to, from}] {
				between[to*ends+from] = route
			}
		}
	}
	return between
}

func (c *compiler) linkEnd(at place, field, name string) int {
	if tier, known := tierIndex[name]; known {
		return len(c.platform.Sites) + tier
	}
	if site, known := c.siteIndex[name]; known {
		return site
	}
	c.unknown(at.path(field), "site or tier", name, c.siteIndex, tierIndex)
	return model.None
}

// checkCrossings reports each pair of sites that data could cross and no link covers.
func (c *compiler) checkCrossings(problem *model.Problem) {
	p := c.platform
	if !slices.Contains(p.Routes, model.None) {
		return
	}
	reported := map[[2]int]bool{}
	check := func(fromSites, toSites []int, cargo string) {
		for _, from := range fromSites {
			for _, to := range toSites {
				pair := [2]int{min(from, to), max(from, to)}
				if p.Routes[from*len(p.Sites)+to] == model.None && !reported[pair] {
					reported[pair] = true
					c.faults.Add("platform.links", "no link joins %q and %q, which %s could have to cross", p.Sites[from].ID, p.Sites[to].ID, cargo)
				}
			}
		}
	}
	reach := siteSets{platform: p, index: map[string]int{}}
	checkedEdges, checkedInputs := map[[2]int]bool{}, map[[2]int]bool{}
	for _, w := range problem.Workflows {
		sets := make([]int, len(w.Tasks))
		for t := range w.Tasks {
			sets[t] = reach.of(&w.Tasks[t])
			if key := [2]int{w.Origin, sets[t]}; w.Origin != model.None && w.Tasks[t].Input > 0 && !checkedInputs[key] {
				checkedInputs[key] = true
				check([]int{w.Origin}, reach.sites[sets[t]], "the input of "+w.Tasks[t].ID)
			}
		}
		for _, edge := range w.Edges {
			if key := [2]int{sets[edge.From], sets[edge.To]}; !checkedEdges[key] {
				checkedEdges[key] = true
				check(reach.sites[key[0]], reach.sites[key[1]], "the data from "+w.Tasks[edge.From].ID+" to "+w.Tasks[edge.To].ID)
			}
		}
	}
}

// siteSets numbers the distinct sets of sites at which tasks can run.
type siteSets struct {
	platform *model.Platform
	index    map[string]int
	sites    [][]int
}

func (sets *siteSets) of(task *model.Task) int {
	marks := make([]byte, len(sets.platform.Sites))
	for m := range sets.platform.Machines {
		if site := sets.platform.Machines[m].Site; marks[site] == 0 && sets.platform.RunTime(task, m) < model.Inf {
			marks[site] = 1
		}
	}
	set, known := sets.index[string(marks)]
	if !known {
		set = len(sets.sites)
		sets.index[string(marks)] = set
		sets.sites = append(sets.sites, slices.DeleteFunc(model.Indexes(len(marks)), func(site int) bool { return marks[site] == 0 }))
	}
	return set
}
