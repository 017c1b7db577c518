package sim

import (
	"slices"

	"fogpath/core/model"
)

// site is a site's machines and, in the cloud, its queues of workflows by class.
type site struct {
	machines []int
	queues   [model.Low + 1][]int
}

func (s *site) queued() int {
	return len(s.queues[model.High]) + len(s.queues[model.Medium]) + len(s.queues[model.Low])
}

// freeAt is when the first of a site's instances has nothing left to run. It is
// now if one has not, or if none is up and so there is nothing to wait for.
func (m *mspc) freeAt(site int) float64 {
	free := model.Inf
	for _, machine := range m.sites[site].machines {
		if m.fleet.Fresh(machine) != nil {
			return m.now
		}
		for _, instance := range m.fleet.OnOffer(machine) {
			if finish := instance.LastFinish(); finish < free {
				free = finish
			}
		}
	}
	if free == model.Inf || !model.Less(m.now, free) {
		return m.now
	}
	return free
}

// nextFreed is the first site that can serve its queues, and when.
func (m *mspc) nextFreed() (first int, time float64) {
	time = model.Inf
	for site := range m.sites {
		if m.sites[site].queued() > 0 {
			if free := m.freeAt(site); free < time {
				first, time = site, free
			}
		}
	}
	return first, time
}

// enqueue joins the shortest line among the busy sites that have room in the
// job's class and, as things stand, could finish it in time.
func (m *mspc) enqueue(s *search) bool {
	demand, class := m.demands.classify(m.problem.Workflows[s.index])
	slices.SortStableFunc(s.busy, func(a, b int) int { return m.sites[a].queued() - m.sites[b].queued() })
	full := false
	for _, site := range s.busy {
		queue := &m.sites[site].queues[class]
		if len(*queue) >= m.QueueLength {
			full = true
			m.refuse(s, site, &refusal{label: "queue full", reason: "its " + class.String() + "-priority queue is full"})
			continue
		}
		undo := m.checkpoint()
		_, err := m.plan(m.planner, s.job, m.candidates(s.job, site), m.due(s.index, site))
		if undo(); err != nil {
			m.refuse(s, site, refusalOf(err))
			continue
		}
		*queue = append(*queue, s.index)
		m.tickets[s.index].site, m.tickets[s.index].queued = site, true
		m.hop(s.index, model.Hop{Stage: model.Queued, Site: site, Class: class, Ratio: demand})
		m.say(s.index, "joins the %s-priority queue at %s, as number %d: its demand is %s times the average", class, m.platform.Sites[site].ID, len(*queue), model.Number(demand))
		return true
	}
	if full {
		s.last = &refusal{label: "queue full", reason: "no site could start it, and the cloud had no room in a " + class.String() + "-priority queue"}
	}
	return false
}

// serve takes the oldest workflow of a free site's highest class.
func (m *mspc) serve(site int) {
	queues := &m.sites[site].queues
	class := slices.IndexFunc(queues[:], func(queue []int) bool { return len(queue) > 0 })
	w := queues[class][0]
	queues[class], m.tickets[w].queued = queues[class][1:], false
	m.say(w, "leaves the %s-priority queue at %s", model.Class(class), m.platform.Sites[site].ID)
	if m.dropOverdue(w, site) {
		return
	}
	j := m.jobOf(w)
	machines := m.candidates(j, site)
	if m.unsuitable(j, machines) != nil { // its machines went while it waited
		m.route(w, site)
	} else if why := m.book(j, site, machines, m.due(w, site)); why != nil {
		if why.late {
			why.label, why.reason = "waited too long", "after its wait in the queue, "+m.platform.Sites[site].ID+" could no longer finish it by its deadline"
		}
		m.drop(w, site, *why)
	}
}
