package arbitrary

import (
	"maps"
	"slices"

	"pgregory.net/rapid"

	"fogpath/core/scenario"
)

// Stretch replaces some of a scenario's amounts with the largest and smallest
// that are legal, and with some between that round badly. It stays valid.
func Stretch(t *rapid.T, s *scenario.Scenario) {
	d := drawer{t: t}
	rarity := pick(d, 2, 5, 12)
	stretch := func(amounts ...*float64) {
		for _, amount := range amounts {
			if amount != nil && d.oneIn(rarity) {
				*amount = pick(d, scenario.MaxAmount, scenario.MinRate, scenario.MaxAmount/3, 1e12/7, 1e9/3, 1e7/7, 1e-6/3, 3e-9)
			}
		}
	}
	p := s.Platform
	stretch(p.Bandwidth, &p.Latency)
	for i := range p.Links {
		stretch(p.Links[i].Bandwidth, p.Links[i].Latency, &p.Links[i].Price)
	}
	for i := range p.Machines {
		m := &p.Machines[i]
		if stretch(m.Speed, &m.Price, m.Interval, &m.BusyWatts); m.Billing == "lease" {
			stretch(&m.Boot)
		}
	}
	for i := range s.Workflows {
		w := &s.Workflows[i]
		stretch(&w.Arrival, w.Deadline, w.Budget)
		for e := range w.Edges {
			stretch(&w.Edges[e].Data)
		}
		for t := range w.Tasks {
			task := &w.Tasks[t]
			stretch(task.Work, &task.Input)
			for _, table := range []map[string]float64{task.Times, task.Costs} {
				for _, machine := range slices.Sorted(maps.Keys(table)) {
					amount := table[machine]
					stretch(&amount)
					table[machine] = amount
				}
			}
		}
	}
}
