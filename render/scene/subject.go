package scene

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"fogpath/core/model"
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
	// markedRows hold the marked tasks and the ghosts.
	markedRows []int
	// end is the last time at which anything happens.
	end, shortest float64
	late, dropped int
	// unused counts the rows that run nothing.
	unused int
}

// fewWorkflows is the most for which every deadline and critical path is drawn.
const fewWorkflows = 4

func newSubject(v *view.View, step *view.Step) *subject {
	s := &subject{View: v, step: step, end: v.Makespan, shortest: model.Inf}
	s.onRow, s.marked = make([][]int, len(v.Rows)), make([]bool, len(v.Tasks))
	for t := range v.Tasks {
		if task := &v.Tasks[t]; task.Row != model.None {
			s.onRow[task.Row], s.finishes = append(s.onRow[task.Row], t), append(s.finishes, task.Finish)
			if model.Less(task.Start, task.Finish) {
				s.shortest = min(s.shortest, task.Finish-task.Start)
			}
		}
	}
	slices.Sort(s.finishes)
	for _, tasks := range s.onRow {
		if len(tasks) == 0 {
			s.unused++
		}
		slices.SortFunc(tasks, func(a, b int) int {
			return cmp.Compare(v.Tasks[a].Start+v.Tasks[a].Finish, v.Tasks[b].Start+v.Tasks[b].Finish)
		})
	}
	var paths [][]int
	for _, w := range v.Workflows {
		s.end = max(s.end, w.Arrival)
		if w.Late {
			s.late++
		}
		if w.Dropped != "" {
			s.dropped++
		}
		if len(v.Workflows) <= fewWorkflows || (w.Late && s.late <= fewWorkflows) {
			paths = append(paths, w.Chain)
		}
	}
	if step != nil {
		paths = [][]int{step.Current}
	}
	s.markPaths(paths)
	s.markRows(paths)
	return s
}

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
		if w := &s.Workflows[task.Workflow]; s.step == nil && w.Dropped != "" && time >= w.Arrival {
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

func (s *subject) billBy(time float64) float64 {
	bill := 0.0
	for _, charge := range s.Charges {
		bill += charge.DueBy(time)
	}
	return bill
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

func (s *subject) target(kind TargetKind, index int) Target { return Target{kind, s.rival, index} }
