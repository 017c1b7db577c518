package view

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// hardware is a platform in the order that it is drawn.
type hardware struct {
	platform *model.Platform
	sites    []Site
	machines []Machine
	// siteOrder and machineOrder hold the platform's indexes; siteIndex inverts the first.
	siteOrder, machineOrder, siteIndex []int
}

func newHardware(p *model.Platform) *hardware {
	h := &hardware{
		platform: p, siteIndex: make([]int, len(p.Sites)),
		siteOrder: model.Indexes(len(p.Sites)), machineOrder: model.Indexes(len(p.Machines)),
	}
	slices.SortStableFunc(h.siteOrder, func(a, b int) int { return cmp.Compare(p.Sites[b].Tier, p.Sites[a].Tier) })
	for i, s := range h.siteOrder {
		h.siteIndex[s] = i
		h.sites = append(h.sites, Site{p.Sites[s].ID, p.Sites[s].Tier})
	}
	slices.SortStableFunc(h.machineOrder, func(a, b int) int { return h.site(p.Machines[a].Site) - h.site(p.Machines[b].Site) })
	for _, index := range h.machineOrder {
		m := &p.Machines[index]
		h.machines = append(h.machines, Machine{m.ID, h.site(m.Site), m.Count, m.Billing, m.OnDemand(), m.Speed, m.Price, m.Interval, m.Boot})
	}
	return h
}

func (h *hardware) site(platformSite int) int {
	if platformSite == model.None {
		return model.None
	}
	return h.siteIndex[platformSite]
}

// links lists the pairs of sites that exchange data, and each site's quickest
// way up to the next tier. Every possible pair would hide those.
func (h *hardware) links(transfers []Transfer) []Link {
	var links []Link
	seen := map[[2]int]bool{}
	add := func(from, to int) {
		pair := [2]int{min(from, to), max(from, to)}
		if from != to && !seen[pair] {
			seen[pair] = true
			link := h.link(from, to)
			links = append(links, Link{pair[0], pair[1], link.Bandwidth, link.Latency})
		}
	}
	for _, t := range transfers {
		add(t.FromSite, t.ToSite)
	}
	for s := range h.sites {
		if up := h.uplink(s); up != model.None {
			add(s, up)
		}
	}
	return links
}

func (h *hardware) link(from, to int) *model.Link {
	return h.platform.Link(h.siteOrder[from], h.siteOrder[to])
}

func (h *hardware) uplink(site int) int {
	best, quickest := model.None, model.Inf
	for up := site - 1; up >= 0; up-- {
		if best != model.None && h.sites[up].Tier != h.sites[best].Tier {
			break
		}
		if time := h.link(site, up).Time(1); h.sites[up].Tier > h.sites[site].Tier && time < quickest {
			best, quickest = up, time
		}
	}
	return best
}
