package plan

import "fogpath/core/model"

// sweep finds the tasks that follow the path, or those that lead to it. It goes
// along the order, and only as far as it is asked to.
type sweep struct {
	backward bool
	reached  []bool
	list     []int
	pending  rankSet
}

func newSweep(n int, backward bool) sweep {
	return sweep{backward: backward, reached: make([]bool, n), pending: newRankSet(n)}
}

// rank turns a position in the order into a step of the sweep, and back.
func (s *sweep) rank(position int) int {
	if s.backward {
		return len(s.reached) - 1 - position
	}
	return position
}

func (d *Draft) restart(s *sweep, from []int) {
	for _, t := range s.list {
		s.reached[t] = false
	}
	s.list = s.list[:0]
	s.pending.clear()
	for _, t := range from {
		d.reach(s, t)
	}
}

func (d *Draft) reach(s *sweep, t int) {
	if t != model.None && !s.reached[t] {
		s.reached[t], s.list = true, append(s.list, t)
		s.pending.add(s.rank(d.position[t]))
	}
}

// reaches reports whether the sweep comes to a task. Afterwards its marks are
// complete as far as that task. The path must not be linked in.
func (d *Draft) reaches(s *sweep, t int) bool {
	if t == model.None {
		return false
	}
	arcs, neighbours := &d.children, d.behind
	if s.backward {
		arcs, neighbours = &d.parents, d.ahead
	}
	until := s.rank(d.position[t])
	for rank, found := s.pending.takeBelow(until); found; rank, found = s.pending.takeBelow(until) {
		from := d.order[s.rank(rank)]
		for _, arc := range arcs.of(from) {
			if !s.reached[arc.task] {
				d.reach(s, int(arc.task))
			}
		}
		d.reach(s, neighbours[from])
	}
	return s.reached[t]
}

// waitsForItself reports whether the path would, in a position.
func (d *Draft) waitsForItself(at Position) bool {
	return d.reaches(&d.trial.follows, at.after) || d.reaches(&d.trial.leads, d.following(at.line, at.after))
}

// sweepAround completes the marks that reorder needs.
func (d *Draft) sweepAround(at Position) {
	d.waitsForItself(at)
	d.reaches(&d.trial.follows, d.trial.last())
}

// reorder mends the order once the path stands between two tasks. Only the
// stretch that spans the wrongly placed ones changes: what must precede the path
// comes first, then the path and its side chains, then the rest.
func (d *Draft) reorder(after, next int) {
	first, last := d.position[d.trial.path[0]], d.position[d.trial.last()]
	from, to, cut := first, last, -1
	if next != model.None {
		from, cut = min(from, d.position[next]), d.position[next]-1
	}
	if after != model.None {
		to, cut = max(to, d.position[after]), d.position[after]
	}
	if (after == model.None || cut < first) && (next == model.None || d.position[next] > last) {
		return
	}
	follows, leads := d.trial.follows.reached, d.trial.leads.reached
	var within []int
	ahead, rest := d.order[from:from], d.trial.buffer[:0]
	for i, t := range d.order[from : to+1] {
		switch {
		case follows[t] && leads[t]:
			within = append(within, t)
		case leads[t] || (!follows[t] && from+i <= cut):
			ahead = append(ahead, t)
		default:
			rest = append(rest, t)
		}
	}
	for i, t := range append(append(ahead, within...), rest...) {
		d.position[t] = from + i
	}
}
