package scenario

import "fogpath/core/model"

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
