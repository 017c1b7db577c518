package plan

import (
	"slices"

	"fogpath/core/model"
)

// linkMean is the mean link among some machines.
type linkMean struct {
	machines              []int
	latency, secondsPerMB float64
}

// meanLink takes O(sites²), so the fleet keeps the last one: workflow after
// workflow is planned on the same machines.
func (p *Plan) meanLink() (latency, secondsPerMB float64) {
	last := &p.Fleet.lastMean
	if !slices.Equal(last.machines, p.Machines) {
		last.machines = append(last.machines[:0], p.Machines...)
		last.latency, last.secondsPerMB = p.averageLinks()
	}
	return last.latency, last.secondsPerMB
}

func (p *Plan) averageLinks() (latency, secondsPerMB float64) {
	var sites []int
	instances := make([]float64, len(p.Platform.Sites))
	for _, m := range p.Machines {
		machine := &p.Platform.Machines[m]
		if instances[machine.Site] == 0 {
			sites = append(sites, machine.Site)
		}
		instances[machine.Site] += Weight(machine)
	}
	total := 0.0
	for _, from := range sites {
		for _, to := range sites {
			pairs := float64(instances[from] * instances[to])
			if from == to {
				pairs -= instances[from]
			}
			if link := p.Platform.Link(from, to); link.Latency < model.Inf {
				total, latency, secondsPerMB = total+pairs, latency+float64(pairs*link.Latency), secondsPerMB+pairs/link.Bandwidth
			}
		}
	}
	return Ratio(latency, total), Ratio(secondsPerMB, total)
}
