package formats

import (
	"errors"
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// route is the way from one processor to another.
type route struct{ bandwidth, latency float64 }

// network is hardware as other programs give it: single processors, and a route
// for each ordered pair.
type network struct {
	machines []scenario.Machine
	// taken are the ids in use, which machines, sites and tiers may not share.
	taken map[string]bool
}

func newNetwork(names []string) (*network, error) {
	if len(names) > scenario.MaxSites {
		return nil, fmt.Errorf("there are more processors than the limit of %d", scenario.MaxSites)
	}
	n := &network{taken: map[string]bool{}}
	for _, name := range names {
		switch {
		case name == "":
			return nil, errors.New("a processor has no name")
		case n.taken[name]:
			return nil, fmt.Errorf("duplicate processor %s", quoted(name))
		}
		n.taken[name] = true
	}
	for _, name := range names {
		if slices.Contains(model.TierNames, name) {
			name = n.freshID(name + " node")
		}
		n.machines = append(n.machines, scenario.Machine{ID: name})
	}
	return n, nil
}

func (n *network) freshID(id string) string {
	for n.taken[id] {
		id += "'"
	}
	n.taken[id] = true
	return id
}

// platform is one site when all routes are alike. Otherwise each processor gets
// a site, and each route that differs from the commonest gets a link.
func (n *network) platform(between func(from, to int) route) *scenario.Platform {
	usual, counts := route{bandwidth: 1}, map[route]int{}
	for from := range n.machines {
		for to := range n.machines {
			if from != to {
				r := between(from, to)
				if counts[r]++; counts[r] > counts[usual] {
					usual = r
				}
			}
		}
	}
	platform := &scenario.Platform{Bandwidth: new(usual.bandwidth), Latency: usual.latency, Machines: n.machines}
	if len(counts) <= 1 {
		return platform
	}
	tier := model.Cloud.String()
	for i := range n.machines {
		n.machines[i].Site = n.freshID(n.machines[i].ID + " site")
		platform.Sites = append(platform.Sites, scenario.Site{ID: n.machines[i].Site, Tier: tier})
	}
	platform.Links = []scenario.Link{{From: tier, To: tier}}
	link := func(from, to int, r route) {
		l := scenario.Link{From: n.machines[from].Site, To: n.machines[to].Site, Bandwidth: new(r.bandwidth)}
		if r.latency != usual.latency {
			l.Latency = new(r.latency)
		}
		platform.Links = append(platform.Links, l)
	}
	for from := range n.machines {
		for to := from + 1; to < len(n.machines); to++ {
			out, back := between(from, to), between(to, from)
			if out != usual || back != usual {
				link(from, to, out)
			}
			if back != out {
				link(to, from, back)
			}
		}
	}
	return platform
}

// asRate keeps a speed or bandwidth within what a scenario may hold.
func asRate(value float64) float64 { return min(max(value, scenario.MinRate), scenario.MaxAmount) }
