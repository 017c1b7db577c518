// Package branch searches every schedule of a small problem by branch and bound.
// It first gives each task a host, then orders each host's tasks, then chooses
// how many intervals each lease pays for, which fixes any deliberate delays.
// At each step it narrows the tasks' time windows and strikes out choices that
// cannot beat the best schedule known.
package branch

import (
	"cmp"
	"math/bits"
	"slices"

	"fogpath/core/model"
	"fogpath/core/search/space"
)

// MostTasks is the largest problem taken on. It lets a word hold a set of tasks
// or hosts, and bounds the depth of the recursion.
const MostTasks = 64

const none = model.None

// The two sides of a task. The late side is the early one in mirrored time,
// where a finish at f is a start at -f, so that one piece of code serves both.
const (
	early = iota
	late
)

type set = uint64

// Caller hears from a search.
type Caller interface {
	// Offer takes a solution within the limit, and returns the limit from then on.
	Offer(*space.Solution) float64
	// Spend counts work, and reports whether the search may go on.
	Spend(work int) bool
}

// task is what is known of a task at one node of the tree.
type task struct {
	host int
	// time is the least run time among its options, and edge the soonest start on each side.
	time float64
	edge [2]float64
	// ahead is the tasks known to come before it on each side.
	ahead [2]set
	// barred is the hosts that it may not join.
	barred set
}

type host struct {
	machine           int
	members, unranked set
}

type node struct {
	tasks []task
	hosts []host
}

// option is a host that a task could join, or with none, a new one of a machine.
type option struct {
	host, machine int
	time          float64
	edge          [2]float64
	// fee is what it costs whatever the timing, and extra adds the intervals that it starts.
	fee, extra float64
}

// Search is a problem prepared for searching.
type Search struct {
	*space.Space
	minimisesCost bool
	deadlines     []float64
	budget        float64
	arcs          [2][][]space.Arc
	bestLink      model.Link
	// twins are the tasks that a task could trade places with in any schedule.
	twins []set
	// apart[a][b] is the least time from a's finish to b's start, if b descends from a.
	apart [][]float64
	root  node

	caller   Caller
	limit    float64
	stopped  bool
	work     int
	nodes    []node
	troubles []float64
	scratch
}

// New prepares a search for the least cost, or else makespan, within each
// workflow's deadline and one budget for them all.
func New(s *space.Space, minimisesCost bool, deadlines []float64, budget float64) *Search {
	n := len(s.Tasks)
	b := &Search{Space: s, minimisesCost: minimisesCost, deadlines: deadlines, budget: budget, troubles: model.Filled(n, 1.0), bestLink: model.Link{Latency: model.Inf}}
	for _, link := range s.Links {
		b.bestLink.Bandwidth, b.bestLink.Latency = max(b.bestLink.Bandwidth, link.Bandwidth), min(b.bestLink.Latency, link.Latency)
	}
	for _, given := range s.Tasks {
		b.arcs[early], b.arcs[late] = append(b.arcs[early], given.Parents), append(b.arcs[late], given.Children)
		b.root.tasks = append(b.root.tasks, task{host: none, time: given.Least, edge: [2]float64{given.Head, -model.Inf}})
	}
	b.findAncestors()
	b.findTwins()
	b.nodes, b.options = make([]node, 2*n+2), make([][]option, n)
	return b
}

// Run offers ever better solutions whose objective is within a limit. It reports
// whether it ran to the end, which proves that none is left within the last limit.
func (b *Search) Run(limit float64, caller Caller) bool {
	b.limit, b.caller, b.stopped = limit, caller, false
	b.descend(0, &b.root)
	b.explore(0)
	return !b.stopped
}

// descend makes the node at a depth a copy of its parent.
func (b *Search) descend(depth int, parent *node) *node {
	child := &b.nodes[depth]
	child.tasks, child.hosts = append(child.tasks[:0], parent.tasks...), append(child.hosts[:0], parent.hosts...)
	return child
}

// spend reports whether the search may go on.
func (b *Search) spend() bool {
	b.stopped, b.work = b.stopped || !b.caller.Spend(b.work+40), 0
	return !b.stopped
}

func (b *Search) explore(depth int) {
	at := &b.nodes[depth]
	if !b.spend() || !b.narrow(at) {
		return
	}
	if t := b.hardestTask(at); t != none {
		b.allocate(depth, t)
	} else if h := b.tightestHost(at); h != none {
		b.rank(depth, h)
	} else {
		b.time(at)
	}
}

// hardestTask is the task without a host that is likeliest to cut the tree short,
// or none: one that is long, sends much, has few options and has often failed.
func (b *Search) hardestTask(at *node) int {
	hardest, most := none, -1.0
	for t := range at.tasks {
		if at.tasks[t].host != none {
			continue
		}
		weight := at.tasks[t].time + model.Epsilon
		for side := range b.arcs {
			for _, arc := range b.arcs[side][t] {
				share := 0.25
				if at.tasks[arc.Task].host != none {
					share = 0.5
				}
				weight += float64(share * b.bestLink.Time(arc.Data))
			}
		}
		if weight *= b.troubles[t] / (float64(len(b.options[t])) - 0.9); weight > most {
			hardest, most = t, weight
		}
	}
	return hardest
}

// allocate tries a task on each of its options. Unused instances of a machine
// are alike, so only one is among them.
func (b *Search) allocate(depth, t int) {
	at, options := &b.nodes[depth], slices.Clone(b.options[t])
	slices.SortStableFunc(options, func(x, y option) int {
		return cmp.Or(cmp.Compare(x.extra, y.extra), cmp.Compare(x.edge[early]+x.time+x.edge[late], y.edge[early]+y.time+y.edge[late]))
	})
	for _, o := range options {
		b.descend(depth+1, at).seat(t, o)
		b.blamed = t
		if b.explore(depth + 1); b.stopped {
			return
		}
		// Whatever a twin could do on this host has now been tried.
		for twins := b.twins[t]; twins != 0 && o.host != none; twins &= twins - 1 {
			at.tasks[bits.TrailingZeros64(twins)].barred |= 1 << o.host
		}
	}
}

func (at *node) seat(t int, o option) {
	if o.host == none {
		o.host, at.hosts = len(at.hosts), append(at.hosts, host{machine: o.machine})
	}
	at.tasks[t].host, at.tasks[t].time, at.tasks[t].edge = o.host, o.time, o.edge
	at.hosts[o.host].members |= 1 << t
	at.hosts[o.host].unranked |= 1 << t
}

// tightestHost is the host with tasks still to order that has least time to spare, or none.
func (b *Search) tightestHost(at *node) int {
	tightest, least := none, model.Inf
	for h, candidate := range at.hosts {
		if bits.OnesCount64(candidate.unranked) < 2 {
			continue
		}
		spare := 0.0
		for rest := candidate.unranked; rest != 0; rest &= rest - 1 {
			member := &at.tasks[bits.TrailingZeros64(rest)]
			spare -= member.edge[early] + member.time + member.edge[late]
		}
		count := float64(bits.OnesCount64(candidate.unranked))
		if spare /= count * count; tightest == none || spare < least {
			tightest, least = h, spare
		}
	}
	return tightest
}

// rank tries each task that could come next on a host. Twins keep their own order.
func (b *Search) rank(depth, h int) {
	at := &b.nodes[depth]
	unranked := at.hosts[h].unranked
	var next []int
	for rest := unranked; rest != 0; rest &= rest - 1 {
		if t := bits.TrailingZeros64(rest); (at.tasks[t].ahead[early]|b.twins[t]&(1<<t-1))&unranked == 0 {
			next = append(next, t)
		}
	}
	slices.SortStableFunc(next, func(x, y int) int {
		return cmp.Or(cmp.Compare(at.tasks[x].edge[early], at.tasks[y].edge[early]), cmp.Compare(at.tasks[y].edge[late], at.tasks[x].edge[late]))
	})
	for _, t := range next {
		child, others := b.descend(depth+1, at), unranked&^(1<<t)
		child.hosts[h].unranked = others
		child.tasks[t].ahead[late] |= others
		for ; others != 0; others &= others - 1 {
			child.tasks[bits.TrailingZeros64(others)].ahead[early] |= 1 << t
		}
		if b.explore(depth + 1); b.stopped {
			return
		}
	}
}
