package view

import (
	"cmp"
	"math"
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
	index := map[[2]int]int{}
	add := func(from, to int) *Link {
		pair := [2]int{min(from, to), max(from, to)}
		if _, seen := index[pair]; !seen {
			link := h.link(from, to)
			index[pair], links = len(links), append(links, Link{From: pair[0], To: pair[1], Bandwidth: link.Bandwidth, Latency: link.Latency})
		}
		return &links[index[pair]]
	}
	for _, t := range transfers {
		if t.FromSite != t.ToSite {
			add(t.FromSite, t.ToSite)
		}
	}
	for s := range h.sites {
		if up := h.neighbour(s, -1); up != model.None {
			add(s, up).Uplink = true
		}
	}
	// A site that is nobody's first choice would otherwise look cut off.
	reached := make([]bool, len(h.sites))
	for _, link := range links {
		reached[link.From] = reached[link.From] || link.Uplink
	}
	for s := range h.sites {
		if !reached[s] && len(h.sites) <= fewSites {
			if down := h.neighbour(s, 1); down != model.None {
				add(s, down).Uplink = true
			}
		}
	}
	return links
}

func (h *hardware) link(from, to int) *model.Link {
	return h.platform.Link(h.siteOrder[from], h.siteOrder[to])
}

// fewSites is the most sites among which every one is linked to the tier below.
const fewSites = 16

// neighbour is the site of the tier above (direction -1) or below (1) that is
// quickest to reach, and of those the nearest.
func (h *hardware) neighbour(site, direction int) int {
	best, quickest, nearest := model.None, model.Inf, 0.0
	for other := site + direction; other >= 0 && other < len(h.sites); other += direction {
		if best != model.None && h.sites[other].Tier != h.sites[best].Tier {
			break
		}
		a, b := &h.platform.Sites[h.siteOrder[site]], &h.platform.Sites[h.siteOrder[other]]
		time, distance := h.link(site, other).Time(1), math.Hypot(a.X-b.X, a.Y-b.Y)
		if b.Tier != a.Tier && (time < quickest || (time == quickest && distance < nearest)) {
			best, quickest, nearest = other, time, distance
		}
	}
	return best
}
