package sim

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// maxRefusals is how many of one search's refusals are recorded, which bounds a journey's size.
const maxRefusals = 64

// search is one round of looking for a site.
type search struct {
	*job
	// busy are the cloud sites that could only queue it.
	busy []int
	// passedOn is the first fog site that lacked only time.
	passedOn int
	// last is the latest refusal by a site whose machines it fits.
	last     *refusal
	refusals int
}

// route finds a site for what is left of a workflow, starting with its present
// one, if it has one.
func (m *mspc) route(w, present int) {
	s := search{job: m.jobOf(w), passedOn: model.None}
	if m.dropOverdue(w, present) || (present != model.None && m.offer(&s, present, false)) {
		return
	}
	for _, site := range m.sitesFrom(s.Origin) {
		if site != present && m.offer(&s, site, m.Queues && m.platform.Sites[site].Tier == model.Cloud) {
			return
		}
	}
	if m.enqueue(&s) {
		return
	}
	switch own := m.problem.Workflows[w].Deadline; {
	case s.last == nil:
		m.note("Where no one site could run all of a workflow's tasks, MSPC planned it over the whole platform.")
		if s.last = m.misfit(s.job, m.up); s.last == nil {
			s.last = m.book(s.job, model.None, m.up, own)
		}
	case own == model.Inf && s.passedOn != model.None && len(s.busy) == 0:
		// With no cloud to pass it on to, the default deadline must not drop it.
		s.last = m.book(s.job, s.passedOn, m.candidates(s.job, s.passedOn), own)
	case s.last.late:
		s.last = &refusal{label: "would be late", reason: "no site could finish it by its deadline"}
	}
	if s.last != nil {
		m.drop(w, model.None, *s.last)
	}
}

// jobOf gives planners the default deadline where the workflow has none.
func (m *mspc) jobOf(w int) *job {
	j := m.job(w)
	j.Deadline = m.tickets[w].deadline
	return j
}

func (m *mspc) dropOverdue(w, site int) bool {
	deadline := m.problem.Workflows[w].Deadline
	if model.Less(deadline, m.now) {
		m.drop(w, site, refusal{label: "deadline passed", reason: "its deadline passed at " + model.Seconds(deadline) + ", while it waited"})
	}
	return m.dropped(w)
}

// due is when a site must have it finished. The default deadline binds only the fog.
func (m *mspc) due(w, site int) float64 {
	if m.platform.Sites[site].Tier == model.Fog {
		return m.tickets[w].deadline
	}
	return m.problem.Workflows[w].Deadline
}

// offer reports whether a site took the job. One that has queues takes it
// only while it is free and they are empty.
func (m *mspc) offer(s *search, site int, hasQueues bool) bool {
	machines := m.candidates(s.job, site)
	why := m.unsuitable(s.job, machines)
	switch {
	case why != nil:
	case hasQueues && (m.sites[site].queued() > 0 || m.freeAt(site) > m.now):
		s.busy, why = append(s.busy, site), &refusal{label: "busy", reason: "all its machines are taken, or others are waiting"}
	default:
		if why = m.book(s.job, site, machines, m.due(s.index, site)); why == nil {
			return true
		}
	}
	m.refuse(s, site, why)
	return false
}

// unsuitable is not nil if a site's candidates could never run the job.
func (m *mspc) unsuitable(j *job, machines []int) *refusal {
	if machines == nil {
		return &refusal{label: "down", reason: "none of its machines is up", unfit: true}
	}
	return m.misfit(j, machines)
}

func (m *mspc) refuse(s *search, site int, why *refusal) {
	if !why.unfit {
		s.last = why
	}
	if why.late && s.passedOn == model.None {
		s.passedOn = site
	}
	if s.refusals++; s.refusals > maxRefusals {
		return
	}
	m.hop(s.index, model.Hop{Stage: model.Refused, Site: site, Reason: why.label})
	m.say(s.index, "is passed on by %s: %s", m.platform.Sites[site].ID, why.reason)
}

// book plans a job on some machines and commits it, all or nothing.
func (m *mspc) book(j *job, site int, machines []int, due float64) *refusal {
	if !m.hasRoom(j, machines, due) {
		return &refusal{label: "full", reason: "it has too little free time for the work before the deadline", late: true}
	}
	name, undo := "the whole platform", m.checkpoint()
	if site != model.None {
		name = m.platform.Sites[site].ID
	}
	m.say(j.index, "is planned on %s", name)
	p, err := m.plan(m.planner, j, machines, due)
	if err != nil {
		undo()
		return refusalOf(err)
	}
	m.commit(j, p, site)
	m.tickets[j.index].site = site
	m.say(j.index, "is committed to %s, to finish at %s", name, model.Seconds(p.Finish()))
	return nil
}

// candidates are a site's machines that are up, and then the origin's. They
// are nil if the site has none.
func (m *mspc) candidates(j *job, site int) []int {
	down := func(machine int) bool { return m.fleet.Up(machine) == 0 }
	machines := slices.DeleteFunc(slices.Clone(m.sites[site].machines), down)
	if len(machines) == 0 {
		return nil
	}
	if j.Origin != model.None && j.Origin != site {
		machines = slices.DeleteFunc(append(machines, m.sites[j.Origin].machines...), down)
	}
	return machines
}

// sitesFrom keeps the scenario's order among equally distant sites, and without an origin.
func (m *mspc) sitesFrom(origin int) []int {
	if sites, known := m.nearest[origin]; known {
		return sites
	}
	all := m.platform.Sites
	distance := func(site int) float64 {
		if origin == model.None {
			return 0
		}
		dx, dy := all[site].X-all[origin].X, all[site].Y-all[origin].Y
		return float64(dx*dx) + float64(dy*dy)
	}
	sites := slices.DeleteFunc(model.Indexes(len(all)), func(s int) bool { return all[s].Tier == model.Device || m.sites[s].machines == nil })
	slices.SortStableFunc(sites, func(a, b int) int {
		return cmp.Or(cmp.Compare(all[a].Tier, all[b].Tier), model.Compare(distance(a), distance(b)))
	})
	m.nearest[origin] = sites
	return sites
}
