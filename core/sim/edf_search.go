package sim

import (
	"math/bits"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// crowdedFrom is the number of a machine's instances on offer from which a tree beats a pass over them.
const crowdedFrom = 16

// slack is more than the rounding and the ties that a bound has to let through.
func slack(time float64) float64 { return 4*model.Epsilon + float64(1e-14*time) }

// lineTree is a tournament tree over the lines of one machine's instances on offer.
type lineTree struct {
	seated []*line
	// nodes has the root at 1 and the lines in its second half.
	nodes []prospect
}

// prospect is the most that a task can hope for on any of some lines.
type prospect struct {
	// free is when the running task ends, and tail when the whole queue should.
	free, tail float64
	// A task gets ahead of the tail only by a deadline before lastDeadline, or if it
	// fits the gap in which the head waits for data, which lasts until gapEnd.
	lastDeadline, gap, gapEnd float64
}

var noProspect = prospect{model.Inf, model.Inf, -model.Inf, -model.Inf, -model.Inf}

func (l *line) prospect(now float64) prospect {
	p := noProspect
	if p.free, p.tail = l.instance.LastFinish(), l.instance.LastFinish(); len(l.queue) > 0 {
		head, tail := &l.queue[0], &l.queue[len(l.queue)-1]
		if p.tail, p.lastDeadline = tail.finish, tail.deadline; l.instance.Empty() {
			now += l.instance.Type.Boot
		}
		if gap := head.ready - model.Later(now, p.free); gap > -slack(now) {
			p.gap, p.gapEnd = gap, head.ready
		}
	}
	return p
}

// soonest bounds the finish of a task whose data is there no sooner than its ready.
func (p *prospect) soonest(task *entry) float64 {
	finish, free := task.ready+task.time, p.tail
	if model.Less(task.deadline, p.lastDeadline) || (task.time <= p.gap+slack(finish) && finish <= p.gapEnd+slack(finish)) {
		free = p.free
	}
	return model.Later(finish, free+task.time)
}

// changed passes a change to a line on to its tree.
func (l *line) changed(now float64) {
	if l.tree == nil {
		return
	}
	nodes, p := l.tree.nodes, l.prospect(now)
	for node := len(nodes)/2 + l.seat; node > 0 && nodes[node] != p; node /= 2 {
		nodes[node] = p
		other := &nodes[node^1]
		p = prospect{
			model.Sooner(p.free, other.free), model.Sooner(p.tail, other.tail),
			model.Later(p.lastDeadline, other.lastDeadline), model.Later(p.gap, other.gap), model.Later(p.gapEnd, other.gapEnd),
		}
	}
}

// treeOf brings a machine's tree up to date. Between outages, an offer only grows.
func (e *edf) treeOf(machine int) *lineTree {
	offer, tree := e.fleet.OnOffer(machine), e.trees[machine]
	if tree == nil || len(tree.nodes) < 2*len(offer) {
		tree = &lineTree{nodes: model.Filled(2<<bits.Len(uint(len(offer))), noProspect)}
		e.trees[machine] = tree
	}
	for _, instance := range offer[len(tree.seated):] {
		l := e.line(instance)
		l.tree, l.seat, tree.seated = tree, len(tree.seated), append(tree.seated, l)
		l.changed(e.now)
	}
	return tree
}

// shortest is the line whose queue should end first.
func (t *lineTree) shortest() *line {
	node := 1
	for node < len(t.nodes)/2 {
		if node *= 2; t.nodes[node+1].tail < t.nodes[node].tail {
			node++
		}
	}
	return t.seated[node-len(t.nodes)/2]
}

// turn is a task's place in a line.
type turn struct {
	plan.Slot
	entry    entry
	position int
}

// lineSearch looks for the line that finishes a task first. Ties go to the
// earlier machine, then the earlier instance.
type lineSearch struct {
	*edf
	plan *plan.Plan
	// task has its time on the machine in hand.
	task entry
	best turn
	// rivals are all the slots weighed, if the decision is to be explained.
	rivals []plan.Slot

	tree *lineTree
	// limit is a finish that the winner is known not to pass.
	limit float64
	// senderSeat is that of the one line on which the task's data can be sooner than task.ready.
	senderSeat int
}

func (e *edf) search(ref taskRef) lineSearch {
	p := e.plans[ref.workflow]
	s := lineSearch{edf: e, plan: p, task: entry{taskRef: ref, deadline: p.Deadline}}
	s.best.Finish = model.Inf
	for _, m := range e.up {
		s.task.time = p.RunTime(ref.task, m)
		switch offer := e.fleet.OnOffer(m); {
		case s.task.time == model.Inf:
		case p.Trace != nil:
			for _, instance := range offer {
				s.rivals = append(s.rivals, s.try(e.line(instance)))
			}
		case !model.Less(e.now+s.task.time, s.best.Finish):
		case len(offer) >= crowdedFrom:
			s.searchTree(m)
		default:
			for _, instance := range offer {
				if model.Less(model.Later(e.now, instance.LastFinish())+s.task.time, s.best.Finish) {
					s.try(e.line(instance))
				}
			}
		}
	}
	return s
}

func (s *lineSearch) turnOn(l *line) turn {
	task := s.task
	task.ready = s.plan.Ready(task.task, l.instance)
	position, start := l.place(task, s.now)
	return turn{plan.Slot{Instance: l.instance, Start: start, Finish: start + task.time}, task, position}
}

func (s *lineSearch) try(l *line) plan.Slot {
	offered := s.turnOn(l)
	if model.Less(offered.Finish, s.best.Finish) {
		s.best = offered
	}
	return offered.Slot
}

// searchTree tries only those of a machine's lines that could win.
func (s *lineSearch) searchTree(machine int) {
	ready, sender := s.plan.ArrivalAt(s.task.task, s.platform.Machines[machine].Site)
	s.tree, s.task.ready, s.senderSeat = s.treeOf(machine), ready, model.None
	if sender != nil && s.line(sender).tree == s.tree {
		s.senderSeat = s.line(sender).seat
	}
	s.limit = s.turnOn(s.tree.shortest()).Finish
	s.limit += slack(s.limit)
	s.visit(1, 0, len(s.tree.nodes)/2)
}

// visit searches the seats below a node, in order.
func (s *lineSearch) visit(node, from, to int) {
	if hasSender := from <= s.senderSeat && s.senderSeat < to; !hasSender {
		if soonest := s.tree.nodes[node].soonest(&s.task); soonest > s.limit || !model.Less(soonest, s.best.Finish) {
			return
		}
	}
	if middle := (from + to) / 2; middle > from {
		s.visit(2*node, from, middle)
		s.visit(2*node+1, middle, to)
	} else {
		s.try(s.tree.seated[from])
	}
}
