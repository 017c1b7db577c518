package sim

import (
	"fogpath/core/model"
)

// prioritiser compares a workflow's needs with those of all arrivals so far.
type prioritiser struct {
	totals   needs
	arrivals float64
}

// needs are a workflow's work, memory, disk, number of tasks and data.
type needs [5]float64

func needsOf(w *model.Workflow) needs {
	var work, memory, disk, data float64
	for t := range w.Tasks {
		task := &w.Tasks[t]
		memory, disk = memory+task.Memory, disk+task.Disk
		if task.Work < model.Inf {
			work += task.Work
			continue
		}
		for _, time := range task.Times {
			work += time.Value / float64(len(task.Times))
		}
	}
	for _, edge := range w.Edges {
		data += edge.Data
	}
	return needs{work, memory, disk, float64(len(w.Tasks)), data}
}

func (p *prioritiser) count(w *model.Workflow) {
	p.arrivals++
	for i, need := range needsOf(w) {
		p.totals[i] += need
	}
}

// classify gives the mean ratio of a workflow's needs to the average, leaving
// out those that nobody has. Heavier workflows go first.
func (p *prioritiser) classify(w *model.Workflow) (demand float64, class model.Class) {
	const heavy, light = 1.2, 0.8
	ratios := 0.0
	for i, need := range needsOf(w) {
		if p.totals[i] > 0 {
			demand, ratios = demand+need*p.arrivals/p.totals[i], ratios+1
		}
	}
	switch demand /= ratios; {
	case !model.Less(demand, heavy):
		return demand, model.High
	case model.Less(demand, light):
		return demand, model.Low
	}
	return demand, model.Medium
}
