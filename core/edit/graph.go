package edit

import (
	"maps"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// The first task's seconds and the first edge's MB. Later ones copy the last.
const (
	firstWork = 10.0
	firstData = 5.0
)

// Blank is the least scenario that runs: one task, and one fog machine.
func Blank() *scenario.Scenario {
	e := editor{Scenario: &scenario.Scenario{Version: scenario.Version, Name: "Untitled", Platform: &scenario.Platform{Bandwidth: new(100.0)}}}
	e.addWorkflow()
	e.addSite(model.Fog.String())
	return e.Scenario
}

func (e *editor) isWorkflow(name string) bool {
	return slices.ContainsFunc(e.Workflows, func(w scenario.Workflow) bool { return w.ID == name })
}

func (e *editor) addWorkflow() {
	if len(e.Workflows) == 1 {
		// Turns have to name their workflow once there are two.
		e.followWorkflow(0, e.Workflows[0].ID)
	}
	w := scenario.Workflow{ID: freshName("w", len(e.Workflows)+1, e.isWorkflow), Tasks: []scenario.Task{{ID: "t1", Work: new(firstWork)}}}
	if n := len(e.Workflows); n > 0 {
		// Some algorithms need every workflow to have a deadline.
		w.Deadline, w.Origin = e.Workflows[n-1].Deadline, e.Workflows[n-1].Origin
	}
	e.Workflows = append(e.Workflows, w)
}

func (e *editor) deleteWorkflow(row int) {
	e.followWorkflow(row, "")
	e.Workflows = slices.Delete(e.Workflows, row, row+1)
}

func (e *editor) taskNamed(name string) int {
	return slices.IndexFunc(e.workflow.Tasks, func(task scenario.Task) bool { return task.ID == name })
}

func (e *editor) taskIndex() map[string]int {
	index := make(map[string]int, len(e.workflow.Tasks))
	for t := range e.workflow.Tasks {
		index[e.workflow.Tasks[t].ID] = t
	}
	return index
}

func (e *editor) addTask() {
	w, index, work := e.workflow, e.taskIndex(), firstWork
	if n := len(w.Tasks); n > 0 && w.Tasks[n-1].Work != nil && *w.Tasks[n-1].Work > 0 {
		work = *w.Tasks[n-1].Work
	}
	name := freshName("t", len(w.Tasks)+1, func(name string) bool { _, taken := index[name]; return taken })
	w.Tasks = append(w.Tasks, scenario.Task{ID: name, Work: &work})
}

func (e *editor) deleteTask(row int) {
	w, name := e.workflow, e.workflow.Tasks[row].ID
	e.followTaskInLessons(name, "")
	w.Tasks = slices.Delete(w.Tasks, row, row+1)
	w.Edges = slices.DeleteFunc(w.Edges, func(edge scenario.Edge) bool { return edge.From == name || edge.To == name })
}

func (e *editor) parentsByTask() map[string][]string {
	parents := map[string][]string{}
	for _, edge := range e.workflow.Edges {
		parents[edge.To] = append(parents[edge.To], edge.From)
	}
	return parents
}

func (e *editor) newEdge(from, to string) scenario.Edge {
	edge := scenario.Edge{From: from, To: to, Data: firstData}
	if n := len(e.workflow.Edges); n > 0 {
		edge.Data = e.workflow.Edges[n-1].Data
	}
	return edge
}

// addEdge, unless it is told the ends, joins the first two tasks that follow
// each other in the graph's order and are not yet joined.
func (e *editor) addEdge(values map[string]string) error {
	w := e.workflow
	if values["from"] != "" && values["to"] != "" {
		w.Edges = append(w.Edges, e.newEdge("", ""))
		return nil
	}
	graph, _ := e.graph()
	for gap := 1; gap < len(graph.Order); gap++ {
		for i, to := range graph.Order[gap:] {
			from := graph.Order[i]
			if !slices.ContainsFunc(graph.Parents(to), func(arc model.Arc) bool { return arc.Task == from }) {
				w.Edges = append(w.Edges, e.newEdge(w.Tasks[from].ID, w.Tasks[to].ID))
				return nil
			}
		}
	}
	return refuse("no two tasks are left to join; add a task first")
}

// ends names two tasks, and finds the edge between them.
func (e *editor) ends(from, to *int) (edge scenario.Edge, row int, err error) {
	tasks := e.workflow.Tasks
	if from == nil || to == nil || min(*from, *to) < 0 || max(*from, *to) >= len(tasks) {
		return edge, 0, refuse("that task is no longer there")
	}
	edge = e.newEdge(tasks[*from].ID, tasks[*to].ID)
	return edge, slices.IndexFunc(e.workflow.Edges, func(other scenario.Edge) bool { return other.From == edge.From && other.To == edge.To }), nil
}

func (e *editor) connect(from, to *int) (int, error) {
	edge, row, err := e.ends(from, to)
	if err != nil {
		return 0, err
	}
	if row != model.None {
		return 0, refuse("%s already waits for %s", edge.To, edge.From)
	}
	e.workflow.Edges = append(e.workflow.Edges, edge)
	return len(e.workflow.Edges) - 1, e.checkAcyclic()
}

func (e *editor) disconnect(from, to *int) (int, error) {
	edge, row, err := e.ends(from, to)
	if err != nil {
		return 0, err
	}
	if row == model.None {
		return 0, refuse("%s does not wait for %s", edge.To, edge.From)
	}
	return row, e.delete(Edges, row)
}

// setParents makes tasks wait for just those listed. Edges that stay keep their data.
func (e *editor) setParents(lists map[int]string) error {
	w := e.workflow
	var wanted []scenario.Edge
	missing, rewired := map[[2]string]bool{}, map[string]bool{}
	for _, row := range slices.Sorted(maps.Keys(lists)) {
		parents, err := splitNames(lists[row])
		if err != nil {
			return err
		}
		to := w.Tasks[row].ID
		rewired[to] = true
		for _, from := range parents {
			wanted, missing[[2]string{from, to}] = append(wanted, e.newEdge(from, to)), true
		}
	}
	take := func(edge scenario.Edge) bool {
		ends := [2]string{edge.From, edge.To}
		defer delete(missing, ends)
		return missing[ends]
	}
	w.Edges = slices.DeleteFunc(w.Edges, func(edge scenario.Edge) bool { return rewired[edge.To] && !take(edge) })
	for _, edge := range wanted {
		if take(edge) {
			w.Edges = append(w.Edges, edge)
		}
	}
	return nil
}

// graph leaves out edges that name unknown tasks: compiling reports those.
func (e *editor) graph() (graph model.Graph, cycle []int) {
	index, edges := e.taskIndex(), make([]model.Edge, 0, len(e.workflow.Edges))
	for _, edge := range e.workflow.Edges {
		from, knownFrom := index[edge.From]
		if to, knownTo := index[edge.To]; knownFrom && knownTo {
			edges = append(edges, model.Edge{From: from, To: to})
		}
	}
	return model.NewGraph(len(e.workflow.Tasks), edges)
}

func (e *editor) checkAcyclic() error {
	const mostNamed = 12
	_, cycle := e.graph()
	switch len(cycle) {
	case 0:
		return nil
	case 1:
		return &Refused{Message: "a task cannot wait for itself", Cycle: cycle}
	}
	var names []string
	for _, t := range cycle[:min(len(cycle), mostNamed)] {
		names = append(names, e.workflow.Tasks[t].ID)
	}
	if len(cycle) > mostNamed {
		names = append(names, "("+model.Counted(len(cycle)-mostNamed, "more task")+")")
	}
	return &Refused{Message: "that would close a cycle: " + strings.Join(append(names, names[0]), " → "), Cycle: cycle}
}
