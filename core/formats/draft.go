package formats

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

const (
	bytesPerMB   = 1e6
	flopPerGflop = 1e9
	// defaultWork is the run time, in seconds, of every task in a file with none.
	defaultWork = 1.0
)

// draft is a workflow being read. It holds the rules that all formats share:
// distinct ids, one edge for a pair, no cycle, the limits, and what to do about
// missing and negative amounts.
type draft struct {
	format string
	tasks  []scenario.Task
	edges  []model.Edge
	taskAt map[string]int
	edgeAt map[uint64]int32
	// missingWork is for a task without a run time, when others have one.
	missingWork   float64
	platform      *scenario.Platform
	edgesAreTimes bool
	notes         []string

	repeatedEdges, negativeTimes, negativeSizes int
}

func newDraft(format string) *draft {
	return &draft{format: format, taskAt: map[string]int{}, edgeAt: map[uint64]int32{}}
}

// expect makes room, before any is added, for about so many tasks and edges. Lists
// that grow by themselves leave five times their size as garbage.
func (d *draft) expect(tasks, edges int) {
	tasks, edges = min(tasks, scenario.MaxTasks), min(edges, scenario.MaxEdges)
	d.tasks, d.taskAt = make([]scenario.Task, 0, tasks), make(map[string]int, tasks)
	d.edges, d.edgeAt = make([]model.Edge, 0, edges), make(map[uint64]int32, edges)
}

func (d *draft) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}

// addTask declares a task and returns its index.
func (d *draft) addTask(id string) (int, error) {
	_, repeated := d.taskAt[id]
	switch {
	case strings.TrimSpace(id) == "":
		return 0, errors.New("a task has no id")
	case repeated:
		return 0, fmt.Errorf("duplicate task id %s", quoted(id))
	case len(d.tasks) == scenario.MaxTasks:
		return 0, errTooManyTasks
	}
	if err := scenario.CheckName(id); err != nil {
		return 0, err
	}
	d.taskAt[id] = len(d.tasks)
	d.tasks = append(d.tasks, scenario.Task{ID: id})
	return len(d.tasks) - 1, nil
}

func (d *draft) setWork(task int, work float64) {
	if work < 0 {
		d.negativeTimes++
	}
	d.tasks[task].Work = new(max(0, work))
}

// size counts a negative amount of data as none.
func (d *draft) size(amount float64) float64 {
	if amount < 0 {
		d.negativeSizes++
	}
	return max(0, amount)
}

func pair(a, b int) uint64 { return uint64(a)<<32 | uint64(b) }

// connect adds an edge. Of two between one pair of tasks, the first stays.
func (d *draft) connect(from, to int, data float64) error {
	if at, repeated := d.edgeAt[pair(from, to)]; repeated {
		if d.edges[at].Data != max(0, data) {
			d.repeatedEdges++
		}
		return nil
	}
	if len(d.edges) == scenario.MaxEdges {
		return errTooManyEdges
	}
	d.edgeAt[pair(from, to)] = int32(len(d.edges))
	d.edges = append(d.edges, model.Edge{From: from, To: to, Data: d.size(data)})
	return nil
}

// connectIDs adds an edge between two tasks that must have been declared.
func (d *draft) connectIDs(fromID, toID string, data float64) error {
	from, fromKnown := d.taskAt[fromID]
	to, toKnown := d.taskAt[toID]
	if fromKnown && toKnown {
		return d.connect(from, to, data)
	}
	unknown := fromID
	if fromKnown {
		unknown = toID
	}
	ids := make([]string, len(d.tasks))
	for t := range d.tasks {
		ids[t] = d.tasks[t].ID
	}
	return fmt.Errorf("the edge from %s to %s names the unknown task %s%s",
		quoted(fromID), quoted(toID), quoted(unknown), scenario.Suggest(unknown, ids))
}

// declaredEdge waits for the end of the file, as it may name tasks that come later.
type declaredEdge struct {
	from, to string
	data     float64
	line     int
}

func (d *draft) connectAll(edges []declaredEdge) error {
	for _, edge := range edges {
		if err := d.connectIDs(edge.from, edge.to, edge.data); err != nil {
			return atLine(edge.line, err)
		}
	}
	return nil
}

// graph indexes the edges so far, or names a cycle among them.
func (d *draft) graph() (*model.Graph, error) {
	graph, cycle := model.NewGraph(len(d.tasks), d.edges)
	if cycle == nil {
		return &graph, nil
	}
	return nil, fmt.Errorf("the tasks form a cycle: %s", model.DescribeCycle(cycle, func(t int) string { return d.tasks[t].ID }))
}

// finish checks the draft and gives the account of it.
func (d *draft) finish(name string) (*Imported, error) {
	if _, err := d.graph(); err != nil {
		return nil, err
	}
	return d.finishAcyclic(name)
}

func (d *draft) finishAcyclic(name string) (*Imported, error) {
	if len(d.tasks) == 0 {
		return nil, fmt.Errorf("this looks like %s, but it has no tasks", d.format)
	}
	d.fillMissingWork()
	d.shortenKinds()
	d.noteRepairs()
	workflow, err := d.workflow(stem(name))
	if err != nil {
		return nil, err
	}
	return &Imported{
		Kind:          Workflows,
		Scenario:      &scenario.Scenario{Version: scenario.Version, Name: workflow.ID, Workflows: []scenario.Workflow{workflow}, Platform: d.platform},
		EdgesAreTimes: d.edgesAreTimes,
		Notes:         slices.Insert(d.notes, 0, sizeNote(len(d.tasks), len(d.edges), d.format)),
	}, nil
}

func sizeNote(tasks, edges int, format string) string {
	return fmt.Sprintf("Read %s and %s from %s.", model.Counted(tasks, "task"), model.Counted(edges, "edge"), format)
}

func (d *draft) workflow(id string) (scenario.Workflow, error) {
	w := scenario.Workflow{ID: id, Tasks: d.tasks, Edges: slices.Grow([]scenario.Edge(nil), len(d.edges))}
	for _, task := range d.tasks {
		if max(task.Input, task.Memory, task.Disk) > scenario.MaxAmount || (task.Work != nil && *task.Work > scenario.MaxAmount) {
			return w, fmt.Errorf("task %s has a run time or a size over the limit of %g", quoted(task.ID), scenario.MaxAmount)
		}
	}
	for _, edge := range d.edges {
		from, to := d.tasks[edge.From].ID, d.tasks[edge.To].ID
		if edge.Data > scenario.MaxAmount {
			return w, fmt.Errorf("the edge from %s to %s is over the limit of %g MB", quoted(from), quoted(to), scenario.MaxAmount)
		}
		w.Edges = append(w.Edges, scenario.Edge{From: from, To: to, Data: edge.Data})
	}
	return w, nil
}

func (d *draft) fillMissingWork() {
	var missing []string
	for _, task := range d.tasks {
		if task.Work == nil && task.Times == nil {
			missing = append(missing, task.ID)
		}
	}
	work := d.missingWork
	switch len(missing) {
	case 0:
	case len(d.tasks):
		work = defaultWork
		d.note("The file has no run times, so every task takes %s.", model.Seconds(work))
	default:
		d.note("No run time is given for %s (%s): %s is used.", model.Counted(len(missing), "task"), listed(missing), model.Seconds(work))
	}
	for _, id := range missing {
		d.setWork(d.taskAt[id], work)
	}
}

// shortenKinds lets a task list's long descriptions through: a kind only sets the colour.
func (d *draft) shortenKinds() {
	shortened := 0
	for t := range d.tasks {
		if kind := &d.tasks[t].Kind; len(*kind) > scenario.MaxName {
			if start := fmt.Sprintf("%.*s", scenario.MaxName, *kind); len(start) < len(*kind) {
				*kind = start
				shortened++
			}
		}
	}
	if shortened > 0 {
		d.note("Cut %s to %d characters.", model.Counted(shortened, "long name"), scenario.MaxName)
	}
}

func (d *draft) noteRepairs() {
	if d.negativeTimes > 0 {
		d.note("Took %s as 0.", model.Counted(d.negativeTimes, "negative run time"))
	}
	if d.negativeSizes > 0 {
		d.note("Took %s as 0.", model.Counted(d.negativeSizes, "negative size"))
	}
	if d.repeatedEdges > 0 {
		d.note("Left out %s with a different size; the first size stays.", model.Counted(d.repeatedEdges, "repeated edge"))
	}
}
