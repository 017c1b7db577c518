package scene

import (
	"slices"
	"sort"
	"strings"

	"fogpath/core/model"
	"fogpath/render/layout"
	"fogpath/render/view"
)

// subject is a view with the indexes that make a frame quick.
type subject struct {
	*view.View
	// step is set when the schedule is a partial one.
	step  *view.Step
	rival bool
	// onRow lists each row's tasks in order of time.
	onRow    [][]int
	finishes []float64
	// marked are the tasks that stand out: a critical path, or what a step is
	// about. Each follows the one before by an edge of the path, or else by a
	// queue, having waited for its instance.
	marked       []bool
	path, queues []view.Edge
	// midQueue are the marked tasks that a shortened queue passes over.
	midQueue []bool
	// markedRows hold the marked tasks and the ghosts.
	markedRows []int
	// end is the last time at which anything happens.
	end, shortest float64
	late, dropped int
	// unused counts the rows that run nothing.
	unused int
	// travels says that journeys are drawn, and the others that there is any such thing.
	travels, refused, queued, outages, losses bool
	// planned says that CPEA recorded its critical paths.
	planned bool
	// seen is, for each of a few workflows, the decision of CPEA whose path is marked.
	seen []int
	// A close-up has the hue of its workflow, and its own heading.
	soleHue int
	heading *heading

	// These are made when first needed.
	instances *placementPlan
	siteMap   *siteMap
	ledger    *ledger
	closeUp   *closeUp
	turns     []turn
}

// fewWorkflows is the most for which every graph, deadline and critical path is drawn.
const fewWorkflows = 4

func newSubject(v *view.View, step *view.Step) *subject {
	s := &subject{View: v, step: step, end: v.Makespan, shortest: model.Inf, soleHue: model.None}
	s.onRow = layout.Buckets(len(v.Tasks), len(v.Rows), func(t int) int { return v.Tasks[t].Row })
	s.marked, s.finishes = make([]bool, len(v.Tasks)), make([]float64, 0, len(v.Tasks))
	for t := range v.Tasks {
		if task := &v.Tasks[t]; task.Row != model.None {
			s.finishes = append(s.finishes, task.Finish)
			if model.Less(task.Start, task.Finish) {
				s.shortest = min(s.shortest, task.Finish-task.Start)
			}
		}
	}
	model.SortBy(s.finishes, func(finish float64) float64 { return finish })
	for r, tasks := range s.onRow {
		row := &v.Rows[r]
		s.outages, s.losses = s.outages || len(row.Outages) > 0, s.losses || len(row.Lost) > 0
		if s.blank(r) {
			s.unused++
		}
		model.SortBy(tasks, func(t int) float64 { return v.Tasks[t].Start + v.Tasks[t].Finish })
	}
	s.tally()
	var paths [][]int
	switch {
	case step != nil:
		paths = [][]int{step.Current}
	case s.crowded():
	case s.planned:
		s.seen = model.Filled(len(v.Workflows), model.None)
	default:
		for _, w := range v.Workflows {
			paths = append(paths, w.Chain)
		}
	}
	s.markPaths(paths)
	s.markRows(paths)
	return s
}

// tally goes through the workflows. Journeys are worth drawing for a crowd, and
// wherever a dispatcher batches.
func (s *subject) tally() {
	s.travels = s.crowded()
	for i := range s.Workflows {
		w := &s.Workflows[i]
		if s.end = max(s.end, w.End()); w.Late {
			s.late++
		}
		if w.Dropped != "" {
			s.dropped++
		}
		s.planned = s.planned || len(w.Paths.Decisions) > 0
		for _, hop := range w.Journey {
			s.refused = s.refused || hop.Stage == model.Refused
			s.queued = s.queued || hop.Stage == model.Queued
			s.travels = s.travels || (hop.Stage == model.Batched && len(s.Sites) > 1)
		}
	}
}

func (s *subject) playSeconds() float64 {
	if s.crowded() {
		return 45
	}
	return 20
}

// crowded reports whether there are too many workflows to show every graph.
func (s *subject) crowded() bool { return len(s.Workflows) > fewWorkflows }

// blank reports whether a row has nothing to show.
func (s *subject) blank(row int) bool { return len(s.onRow[row]) == 0 && len(s.Rows[row].Outages) == 0 }

func (s *subject) markPaths(paths [][]int) {
	next := model.Filled(len(s.Tasks), model.None)
	for _, path := range paths {
		for i, t := range path {
			if s.marked[t] = true; i > 0 {
				next[path[i-1]] = t
			}
		}
	}
	for _, e := range s.Edges {
		if next[e.From] == e.To {
			s.path, next[e.From] = append(s.path, e), model.None
		}
	}
	for from, to := range next {
		if to != model.None && s.step == nil {
			s.queues = append(s.queues, view.Edge{From: from, To: to})
		}
	}
	s.shortenQueues()
}

func (s *subject) markRows(paths [][]int) {
	for _, t := range slices.Concat(paths...) {
		if r := s.Tasks[t].Row; r != model.None {
			s.markedRows = append(s.markedRows, r)
		}
	}
	if s.step != nil {
		for _, ghost := range s.step.Ghosts {
			s.markedRows = append(s.markedRows, ghost.Row)
		}
	}
	slices.Sort(s.markedRows)
	s.markedRows = slices.Compact(s.markedRows)
}

// phase is how far a task has got.
type phase uint8

const (
	waiting phase = iota
	ready
	running
	done
	abandoned
)

func (s *subject) phase(t int, time float64) phase {
	task := &s.Tasks[t]
	switch {
	case task.Row == model.None:
		if w := &s.Workflows[task.Workflow]; s.step == nil && w.Dropped != "" && time >= w.End() {
			return abandoned
		}
		return waiting
	case time >= task.Finish || s.step != nil:
		return done
	case time >= task.Start:
		return running
	case time >= task.Ready:
		return ready
	}
	return waiting
}

// progress is the share of a running task that is done.
func (s *subject) progress(t int, time float64) float64 {
	return (time - s.Tasks[t].Start) / (s.Tasks[t].Finish - s.Tasks[t].Start)
}

// hue numbers a task's colour: by workflow when there are several, else by kind.
func (s *subject) hue(t int) int {
	if s.soleHue != model.None {
		return s.soleHue
	}
	if len(s.Workflows) > 1 {
		return s.Tasks[t].Workflow
	}
	return s.Tasks[t].Kind
}

// unfinished lists the tasks of a row that finish after a time.
func (s *subject) unfinished(row int, time float64) []int {
	tasks := s.onRow[row]
	return tasks[sort.Search(len(tasks), func(i int) bool { return s.Tasks[tasks[i]].Finish > time }):]
}

// runningOn is the task that a row runs at a time, or model.None.
func (s *subject) runningOn(row int, time float64) int {
	if tasks := s.unfinished(row, time); len(tasks) > 0 && s.Tasks[tasks[0]].Start <= time {
		return tasks[0]
	}
	return model.None
}

func (s *subject) doneBy(time float64) int {
	return sort.Search(len(s.finishes), func(i int) bool { return s.finishes[i] > time })
}

func (s *subject) machineOf(row int) *view.Machine { return &s.Machines[s.Rows[row].Machine] }

// local drops a machine's site from the start of a name, for where the site is
// written beside it.
func (s *subject) local(name string, m *view.Machine) string {
	if rest, found := strings.CutPrefix(name, s.Sites[m.Site].ID); found && len(rest) > 1 && rest[0] == '-' {
		return rest[1:]
	}
	return name
}

// leased reports whether a row is paid for by the interval, busy or not.
func (s *subject) leased(row int) bool {
	m := s.machineOf(row)
	return m.Billing == model.Lease && m.Price > 0 && len(s.onRow[row]) > 0
}

// used is the share of a row's time that it is busy. For a lease that is of the
// time paid for, so that it agrees with the timeline's hatching.
func (s *subject) used(row int) float64 {
	r := &s.Rows[row]
	if s.leased(row) {
		return r.Utilisation * (r.Off - r.On) / (r.PaidUntil - r.On)
	}
	return r.Utilisation
}

func (s *subject) target(kind TargetKind, index int) Target { return Target{kind, s.rival, index} }
