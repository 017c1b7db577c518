package bound

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// hardware is the platform at its most favourable.
type hardware struct {
	*model.Platform
	// opens is the first arrival: nothing boots before it.
	opens float64
	// bestLink is no slower than any link.
	bestLink model.Link
	// bySpeed lists the machines fastest first, and byRate cheapest first for the same work.
	bySpeed, byRate []int
	// allServices says that every edge pays transfer; small, that there is time for the finer bounds.
	allServices, small bool
	// freeSpeed is that of the counted machines that have no price, together.
	freeSpeed float64
	// The counted machines have this many instances, of this speed together.
	instances, speed float64
	unlimited        []int
	// neighbours is scratch space.
	neighbours []neighbour
}

func newHardware(problem *model.Problem) *hardware {
	h := &hardware{Platform: problem.Platform, opens: model.Inf, bestLink: model.Link{Latency: model.Inf}}
	const mostSteps = 1 << 20
	steps := 0.0
	for _, w := range problem.Workflows {
		h.opens = min(h.opens, w.Arrival)
		steps += float64(float64(len(w.Tasks)+len(w.Edges)) * float64(len(h.Machines)+len(h.Sites)*len(h.Sites)))
	}
	h.small = steps <= mostSteps
	h.allServices = !slices.ContainsFunc(h.Machines, func(m model.Machine) bool { return m.Billing != model.Service })
	for _, link := range h.Links {
		h.bestLink.Bandwidth, h.bestLink.Latency = max(h.bestLink.Bandwidth, link.Bandwidth), min(h.bestLink.Latency, link.Latency)
	}
	h.bySpeed = model.Indexes(len(h.Machines))
	slices.SortStableFunc(h.bySpeed, func(a, b int) int { return cmp.Compare(h.Machines[b].Speed, h.Machines[a].Speed) })
	h.byRate = model.Indexes(len(h.Machines))
	slices.SortStableFunc(h.byRate, func(a, b int) int { return cmp.Compare(h.rate(a), h.rate(b)) })
	for i, m := range h.Machines {
		if h.free(i) {
			h.freeSpeed += float64(float64(m.Count) * m.Speed)
		}
		if m.Count == model.Unlimited {
			h.unlimited = append(h.unlimited, i)
		} else {
			h.instances, h.speed = h.instances+float64(m.Count), h.speed+float64(float64(m.Count)*m.Speed)
		}
	}
	return h
}

// rate is the least that a machine charges for a unit of work.
func (h *hardware) rate(m int) float64 {
	return h.Machines[m].Price / h.Machines[m].Interval / h.Machines[m].Speed
}

// free reports whether a machine costs nothing, but has only so much time.
func (h *hardware) free(m int) bool {
	return h.Machines[m].Price == 0 && h.Machines[m].Count != model.Unlimited
}

// leastTime is a task's run time on the machine that suits it best.
func (h *hardware) leastTime(task *model.Task) float64 {
	least := model.Inf
	for _, m := range h.bySpeed {
		if least = min(least, h.RunTime(task, m)); least < model.Inf && task.Times == nil {
			break
		}
	}
	return least
}

// leastWork is the least share of the machines' speed that a task takes up.
func (h *hardware) leastWork(task *model.Task) float64 {
	if task.Times == nil {
		return task.Work
	}
	least := model.Inf
	for m := range h.Machines {
		least = min(least, h.RunTime(task, m)*h.Machines[m].Speed)
	}
	return least
}

// queues reports whether only counted machines can run a task.
func (h *hardware) queues(task *model.Task) bool {
	return !slices.ContainsFunc(h.unlimited, func(m int) bool { return h.RunTime(task, m) < model.Inf })
}

// inputLink carries a task's input to a machine. It is nil if nothing travels.
func (h *hardware) inputLink(w *model.Workflow, t, machine int) *model.Link {
	site := h.Machines[machine].Site
	if w.Tasks[t].Input == 0 || w.Origin == model.None || w.Origin == site {
		return nil
	}
	return h.Link(w.Origin, site)
}

// release is when a machine can have booted and received a task's input.
func (h *hardware) release(w *model.Workflow, t, machine int) float64 {
	release := w.Arrival
	if link := h.inputLink(w, t, machine); link != nil {
		release += link.Time(w.Tasks[t].Input)
	}
	return model.Later(release, h.opens+h.Machines[machine].Boot)
}
