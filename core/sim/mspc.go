package sim

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/sim/critical"
	"fogpath/core/trace"
)

// Rules are MSPC's settings.
type Rules struct {
	// A batch closes when it has BatchSize workflows, or BatchWait seconds after its first.
	BatchSize int
	BatchWait float64
	// Queues gives each cloud site three, of QueueLength each.
	Queues      bool
	QueueLength int
}

type mspc struct {
	run
	Rules
	planner Planner
	sites   []site
	// nearest has, for each origin, the fog sites and then the cloud sites, by distance.
	nearest map[int][]int
	tickets []ticket
	batch   []int
	demands prioritiser
}

// ticket is what the dispatcher keeps about a workflow.
type ticket struct {
	// deadline is its own, or the default one.
	deadline float64
	// site is where it is queued or committed.
	site   int
	queued bool
}

// MSPC gives each workflow to one site, where the planner places its tasks:
// the nearest fog site that can finish it in time, or else a cloud site, at
// once or through a priority queue. Failing all that, it drops the workflow.
//
// At one moment, tasks finish first, then machines come and go, then workflows
// arrive, and then a batch's time runs out.
func MSPC(problem *model.Problem, planner Planner, rules Rules, decisions *trace.Trace) *model.Schedule {
	m := mspc{
		run: newRun(problem, decisions), Rules: rules, planner: planner,
		sites: make([]site, len(problem.Platform.Sites)), nearest: map[int][]int{}, tickets: make([]ticket, len(problem.Workflows)),
	}
	for i, machine := range m.platform.Machines {
		m.sites[machine.Site].machines = append(m.sites[machine.Site].machines, i)
	}
	if len(problem.Workflows) == 1 {
		m.note("MSPC is made for streams: a workflow waits for its batch to close, and then keeps to one site. With dispatch=direct it starts at once, on any machine.")
	}
	for {
		freed, freeAt := m.nextFreed()
		switch m.now = min(freeAt, m.nextSwitch(), m.nextArrival(), m.batchCloses()); m.now {
		case model.Inf:
			return m.schedule
		case freeAt:
			m.serve(freed)
		case m.nextSwitch():
			for _, w := range m.disturb(m.switchMachines()) {
				m.replan(w)
			}
		case m.nextArrival():
			m.collect(m.arrive())
		default:
			m.dispatchBatch()
		}
	}
}

func (m *mspc) batchCloses() float64 {
	if len(m.batch) == 0 {
		return model.Inf
	}
	return m.problem.Workflows[m.batch[0]].Arrival + m.BatchWait
}

func (m *mspc) collect(w int) {
	workflow := m.problem.Workflows[w]
	m.demands.count(workflow)
	m.batch = append(m.batch, w)
	if m.decisions != nil {
		m.say(w, "arrives%s with %s and a parallelism of %d, and joins the batch",
			m.describeOrigin(workflow.Origin), model.Counted(len(workflow.Tasks), "task"), workflow.Parallelism())
	}
	if len(m.batch) >= m.BatchSize {
		m.dispatchBatch()
	}
}

func (m *mspc) describeOrigin(origin int) string {
	if origin == model.None {
		return ""
	}
	from := " from " + m.platform.Sites[origin].ID
	if sites := m.sitesFrom(origin); len(sites) > 0 && m.platform.Sites[sites[0]].Tier == model.Fog {
		return from + ", in the cluster of " + m.platform.Sites[sites[0]].ID + ","
	}
	return from
}

var (
	cpaColumn   = trace.Column{Name: "CPA", Meaning: "Critical path average: the mean length of the critical paths in its batch"}
	ratioColumn = trace.Column{Name: "CP/CPA", Meaning: "Its critical path against the batch's average; the greatest is dispatched first"}
)

// dispatchBatch sends the workflows out by falling CP/CPA; ties go to the earlier arrival.
func (m *mspc) dispatchBatch() {
	type member struct {
		index  int
		plan   *plan.Plan
		values *critical.Values
		length float64
	}
	members, average := make([]member, len(m.batch)), 0.0
	for i, w := range m.batch {
		p := plan.New(m.fleet, m.problem.Workflows[w], m.up, m.now)
		values := critical.New(p)
		m.tickets[w].deadline = values.Deadline()
		values.Begin(m.tickets[w].deadline)
		members[i] = member{w, p, values, values.Length[values.Head()]}
		average += members[i].length / float64(len(members))
	}
	m.batch = m.batch[:0]
	slices.SortStableFunc(members, func(a, b member) int { return model.Compare(b.length, a.length) })
	for i, next := range members {
		ratio, head := plan.Ratio(next.length, average), next.values.Head()
		m.hop(next.index, model.Hop{Stage: model.Batched, Site: next.plan.Origin, Ratio: ratio})
		if next.plan.Record(m.decisions, next.index); m.decisions != nil {
			next.values.Show()
			next.plan.Trace.ShowCell(cpaColumn, head, average)
			next.plan.Trace.ShowCell(ratioColumn, head, ratio)
			next.plan.Trace.Say(next.values.Path(head), "At %s, workflow %s sets out as number %d of a batch of %d: its critical path has length %s, against an average of %s.",
				model.Seconds(m.now), next.plan.ID, i+1, len(members), model.Number(next.length), model.Number(average))
		}
		m.route(next.index, model.None)
	}
}

// replan gives a disturbed workflow's own site the first chance, ahead of its queues.
func (m *mspc) replan(w int) {
	if ticket := m.tickets[w]; !ticket.queued && !m.dropped(w) {
		m.route(w, ticket.site)
	}
}
