package scenario

import (
	"iter"
	"math/bits"
	"slices"

	"fogpath/core/model"
)

// siteSet has a bit for each site.
type siteSet []uint64

func newSiteSet(sites int) siteSet { return make(siteSet, (sites+63)/64) }

func (s siteSet) add(site int) { s[site/64] |= 1 << (site % 64) }

func (s siteSet) remove(site int) { s[site/64] &^= 1 << (site % 64) }

func (s siteSet) meets(other siteSet) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// within yields the sites that are also in another set.
func (s siteSet) within(other siteSet) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for word := s[i] & other[i]; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// checkCrossings reports each pair of sites that data could cross and no link
// covers, in O((tasks × machines + edges) × sites/64).
func (c *compiler) checkCrossings(problem *model.Problem) {
	p := c.platform
	if !slices.Contains(p.Routes, model.None) {
		return
	}
	// unlinked[from] has the sites that no link joins it to, less those reported.
	sites, unlinked := len(p.Sites), make([]siteSet, len(p.Sites))
	for from := range unlinked {
		unlinked[from] = newSiteSet(sites)
		for to := range sites {
			if p.Routes[from*sites+to] == model.None {
				unlinked[from].add(to)
			}
		}
	}
	report := func(from int, toSites siteSet, cargo func() string) {
		for to := range unlinked[from].within(toSites) {
			unlinked[from].remove(to)
			unlinked[to].remove(from)
			c.faults.Add("platform.links", "no link joins %q and %q, which %s could have to cross", p.Sites[from].ID, p.Sites[to].ID, cargo())
		}
	}
	for _, w := range problem.Workflows {
		reach := make([]siteSet, len(w.Tasks))
		for t := range w.Tasks {
			if reach[t] = sitesOf(p, &w.Tasks[t]); w.Origin != model.None && w.Tasks[t].Input > 0 {
				report(w.Origin, reach[t], func() string { return "the input of " + w.Tasks[t].ID })
			}
		}
		for t := range w.Tasks {
			onward := newSiteSet(sites)
			for _, child := range w.Children(t) {
				for i, word := range reach[child.Task] {
					onward[i] |= word
				}
			}
			for from := range reach[t].within(reach[t]) {
				if c.faults.full() {
					return
				}
				if !unlinked[from].meets(onward) {
					continue
				}
				for _, child := range w.Children(t) {
					report(from, reach[child.Task], func() string { return "the data from " + w.Tasks[t].ID + " to " + w.Tasks[child.Task].ID })
				}
			}
		}
	}
}

// sitesOf is where a task can run.
func sitesOf(p *model.Platform, task *model.Task) siteSet {
	sites := newSiteSet(len(p.Sites))
	for m := range p.Machines {
		if p.RunTime(task, m) < model.Inf {
			sites.add(p.Machines[m].Site)
		}
	}
	return sites
}
