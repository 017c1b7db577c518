package manual

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/model"
)

// Timing is when a board's tasks run: each as soon as it can.
type Timing struct {
	// Schedule leaves out the tasks that are not on the board and all that need
	// their data. A workflow with any such task counts as dropped.
	Schedule *model.Schedule
	board    *Board
	// order has the numbers of the tasks that run, each after all that it waits for.
	order []int
	waits []wait
}

// wait is the last thing that a task waits for.
type wait struct {
	cause cause
	until float64
	// other is the number of the parent, or of the task before it in its lane.
	other int
}

type cause uint8

const (
	arrival cause = iota
	boot
	input
	queue
	data
	held
	outage
)

func (w *wait) raise(cause cause, until float64, other int) {
	if model.Less(w.until, until) {
		w.cause, w.other = cause, other
	}
	w.until = max(w.until, until)
}

// seat is where a task stands on the board. The lane is nil if it is not there.
type seat struct {
	lane  *Lane
	index int
}

func (b *Board) seats() []seat {
	seats := make([]seat, b.problem.TaskCount())
	for _, lane := range b.Lanes {
		for i, turn := range lane.Turns {
			seats[b.number(turn.Ref)] = seat{lane, i}
		}
	}
	return seats
}

// precedence joins the workflows' edges and the lanes' orders in one graph.
func (b *Board) precedence() (graph model.Graph, cycle []int) {
	var edges []model.Edge
	for w, workflow := range b.problem.Workflows {
		for _, e := range workflow.Edges {
			edges = append(edges, model.Edge{From: b.first[w] + e.From, To: b.first[w] + e.To})
		}
	}
	for _, lane := range b.Lanes {
		for i := 1; i < len(lane.Turns) && b.machine(lane.Machine).Billing != model.Service; i++ {
			edges = append(edges, model.Edge{From: b.number(lane.Turns[i-1].Ref), To: b.number(lane.Turns[i].Ref)})
		}
	}
	return model.NewGraph(b.problem.TaskCount(), edges)
}

// Time works out every start in O(n + e). It fails if tasks would wait for each
// other for ever, or for an instance that is gone.
func (b *Board) Time() (*Timing, error) {
	seats := b.seats()
	graph, cycle := b.precedence()
	if cycle != nil {
		return nil, b.deadlock(cycle, seats)
	}
	t := &Timing{Schedule: model.NewSchedule(b.problem), board: b, waits: make([]wait, len(seats))}
	runs, lanes := b.runnable(seats), b.laneClocks()
	for _, n := range graph.Order {
		if !runs[n] {
			continue
		}
		if err := t.start(n, seats[n], lanes[seats[n].lane], runs); err != nil {
			return nil, err
		}
		t.order = append(t.order, n)
	}
	for w := range t.Schedule.Workflows {
		if left := countFalse(runs[b.first[w]:b.first[w+1]]); left > 0 {
			t.Schedule.Workflows[w].Dropped = model.Counted(left, "task") + " not placed yet"
		}
	}
	return t, nil
}

func countFalse(values []bool) (n int) {
	for _, value := range values {
		if !value {
			n++
		}
	}
	return n
}

// runnable marks the tasks that are on the board with all their ancestors.
func (b *Board) runnable(seats []seat) []bool {
	runs := make([]bool, len(seats))
	for w, workflow := range b.problem.Workflows {
		for _, t := range workflow.Order {
			runs[b.first[w]+t] = seats[b.first[w]+t].lane != nil &&
				!slices.ContainsFunc(workflow.Parents(t), func(parent model.Arc) bool { return !runs[b.first[w]+parent.Task] })
		}
	}
	return runs
}

// laneClock is how far a lane has got.
type laneClock struct {
	// last is the number of the task that it ran last, or model.None.
	last    int
	outages []model.Outage
}

func (b *Board) laneClocks() map[*Lane]*laneClock {
	outages := map[[2]int][]model.Outage{}
	for _, o := range b.problem.Platform.Outages {
		key := [2]int{o.Machine, o.Instance}
		outages[key] = append(outages[key], o)
	}
	clocks := make(map[*Lane]*laneClock, len(b.Lanes))
	for _, lane := range b.Lanes {
		key := [2]int{lane.Machine, lane.Instance}
		if b.machine(lane.Machine).Count == model.Unlimited {
			key[1] = model.None
		}
		clocks[lane] = &laneClock{last: model.None, outages: outages[key]}
	}
	return clocks
}

func (t *Timing) start(n int, at seat, clock *laneClock, runs []bool) error {
	b, turn := t.board, at.lane.Turns[at.index]
	m, instance := b.machine(at.lane.Machine), at.lane.Instance
	workflow := b.problem.Workflows[turn.Workflow]
	w := wait{cause: arrival, until: workflow.Arrival}
	switch {
	case m.Billing == model.Service:
		instance = at.index
		w.raise(boot, workflow.Arrival+m.Boot, model.None)
	case clock.last == model.None:
		w.raise(boot, b.firstArrival(at.lane, runs)+m.Boot, model.None)
	default:
		w.raise(queue, t.At(b.ref(clock.last)).Finish, clock.last)
	}
	t.awaitData(&w, turn.Ref, at.lane)
	time := b.problem.Platform.RunTime(b.task(turn.Ref), at.lane.Machine)
	awaitInstance(&w, clock.outages, m.Boot, time)
	if model.Less(w.until, turn.NotBefore) {
		w.raise(held, turn.NotBefore, model.None)
		if awaitInstance(&w, clock.outages, m.Boot, time); w.cause == outage {
			w.cause = held
		}
	}
	if w.until == model.Inf {
		return fmt.Errorf("%s cannot run on %s: that instance is gone for good before it could finish", b.TaskName(turn.Ref), b.LaneName(at.lane))
	}
	t.waits[n], clock.last = w, n
	t.Schedule.Workflows[turn.Workflow].Placements[turn.Task] = model.Placement{Machine: at.lane.Machine, Instance: instance, Start: w.until, Finish: w.until + time}
	return nil
}

// firstArrival is when the lane's instance can begin to boot.
func (b *Board) firstArrival(lane *Lane, runs []bool) float64 {
	first := model.Inf
	for _, turn := range lane.Turns {
		if runs[b.number(turn.Ref)] {
			first = min(first, b.problem.Workflows[turn.Workflow].Arrival)
		}
	}
	return first
}

func (t *Timing) awaitData(w *wait, ref Ref, lane *Lane) {
	b := t.board
	platform, workflow, m := b.problem.Platform, b.problem.Workflows[ref.Workflow], b.machine(lane.Machine)
	if size := b.task(ref).Input; size > 0 && workflow.Origin != model.None && workflow.Origin != m.Site {
		w.raise(input, workflow.Arrival+platform.Link(workflow.Origin, m.Site).Time(size), model.None)
	}
	for _, parent := range workflow.Parents(ref.Task) {
		from := t.Schedule.Workflows[ref.Workflow].Placements[parent.Task]
		there := from.Finish
		if from.Machine != lane.Machine || from.Instance != lane.Instance || m.Billing == model.Service {
			there += platform.Link(b.machine(from.Machine).Site, m.Site).Time(parent.Data)
		}
		w.raise(data, there, b.first[ref.Workflow]+parent.Task)
	}
}

// awaitInstance puts a run off past the outages that it would start in, and the
// failures that would cut it short.
func awaitInstance(w *wait, outages []model.Outage, boot, time float64) {
	for _, o := range outages {
		finish := w.until + time
		if model.Less(finish, o.From) {
			return
		}
		if o.Cause == model.NotJoined || (model.Less(o.From, finish) && (o.Cause == model.Failed || !model.Less(w.until, o.From))) {
			w.raise(outage, o.Until+boot, model.None)
		}
	}
}

// At is where and when a task runs.
func (t *Timing) At(ref Ref) model.Placement {
	return t.Schedule.Workflows[ref.Workflow].Placements[ref.Task]
}

// inTime lists the tasks that run by their start, parents first among equals.
func (t *Timing) inTime() []int {
	order := slices.Clone(t.order)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.waits[a].until, t.waits[b].until) })
	return order
}
