package edit

import (
	"reflect"
	"slices"
	"strconv"

	"fogpath/core/scenario"
)

// Table names a list in the scenario. Scenario and Platform have one row each.
type Table string

// The tables. Workflows has a row for each entry as it is written, so a
// generated stream is one row.
const (
	Scenario  Table = "scenario"
	Workflows Table = "workflows"
	Tasks     Table = "tasks"
	Edges     Table = "edges"
	Platform  Table = "platform"
	Sites     Table = "sites"
	Machines  Table = "machines"
	Links     Table = "links"
	Events    Table = "events"
	// Times and Costs are the tasks again, with a column for each machine.
	Times Table = "times"
	Costs Table = "costs"
)

func (t Table) isMatrix() bool { return t == Times || t == Costs }

func (t Table) holdsTasks() bool { return t == Tasks || t.isMatrix() }

// path is where the table stands in the document, given the entry of its workflow.
func (t Table) path(entry int) string {
	switch t {
	case Scenario:
		return ""
	case Workflows, Platform:
		return string(t)
	case Tasks, Times, Costs:
		return "workflows[" + strconv.Itoa(entry) + "].tasks"
	case Edges:
		return "workflows[" + strconv.Itoa(entry) + "].edges"
	}
	return "platform." + string(t)
}

func copyOf(s *scenario.Scenario) *scenario.Scenario {
	c := *s
	c.Workflows = slices.Clone(s.Workflows)
	for i := range c.Workflows {
		w := &c.Workflows[i]
		w.Tasks, w.Edges = slices.Clone(w.Tasks), slices.Clone(w.Edges)
	}
	return &c
}

// open writes out the generated workflow or the preset that holds a table.
func (e *editor) open(table Table, workflow int) error {
	switch table {
	case Scenario, Workflows:
		return nil
	case Tasks, Times, Costs, Edges:
		return e.openWorkflow(workflow)
	case Platform, Sites, Machines, Links, Events:
		hardware, err := hardwareOf(e.Scenario)
		e.Platform = hardware
		return err
	}
	return refuse("there is no table named %q", table)
}

// hardwareOf is a copy of the platform, written out.
func hardwareOf(s *scenario.Scenario) (*scenario.Platform, error) {
	hardware, err := s.Platform.WrittenOut()
	if err != nil {
		return nil, refuse("%v", err)
	}
	p := *hardware
	p.Sites, p.Machines = slices.Clone(p.Sites), slices.Clone(p.Machines)
	p.Links, p.Events = slices.Clone(p.Links), slices.Clone(p.Events)
	return &p, nil
}

func (e *editor) openWorkflow(index int) error {
	err := e.writeOut(func(first, count int, _ *scenario.Workflow) bool { return first <= index && index < first+count })
	if err != nil {
		return err
	}
	first := 0
	for i := range e.Workflows {
		if first == index {
			e.workflow = &e.Workflows[i]
			return nil
		}
		first += workflowsIn(&e.Workflows[i])
	}
	return refuse("that workflow is no longer there")
}

func workflowsIn(entry *scenario.Workflow) int {
	if entry.Generate == nil || entry.Generate.Count == nil {
		return 1
	}
	return max(1, min(*entry.Generate.Count, scenario.MaxTasks))
}

// writeOut replaces the chosen generated entries by the workflows that they
// make. Each is offered with the index of its first workflow, and their number.
func (e *editor) writeOut(chosen func(first, count int, entry *scenario.Workflow) bool) error {
	written, first := make([]scenario.Workflow, 0, len(e.Workflows)), 0
	for i := range e.Workflows {
		entry, count := e.Workflows[i:i+1], workflowsIn(&e.Workflows[i])
		if entry[0].Generate != nil && chosen(first, count, &entry[0]) {
			var faults scenario.Faults
			if entry, _, faults = (&scenario.Scenario{Workflows: entry, Platform: e.Platform}).ExpandWorkflows(); faults != nil {
				return refuse("workflow %q cannot be generated: %s", e.Workflows[i].ID, faults[0].Message)
			}
		}
		written, first = append(written, entry...), first+count
	}
	e.Workflows = written
	return nil
}

// rows is an open table, as a slice of structs or of pointers to them.
func (e *editor) rows(table Table) reflect.Value {
	var list any
	switch table {
	case Scenario:
		list = []*scenario.Scenario{e.Scenario}
	case Workflows:
		list = e.Workflows
	case Tasks, Times, Costs:
		list = e.workflow.Tasks
	case Edges:
		list = e.workflow.Edges
	case Platform:
		list = []*scenario.Platform{e.Platform}
	case Sites:
		list = e.Platform.Sites
	case Machines:
		list = e.Platform.Machines
	case Links:
		list = e.Platform.Links
	case Events:
		list = e.Platform.Events
	}
	return reflect.ValueOf(list)
}

func (e *editor) item(table Table, row int) (reflect.Value, error) {
	rows := e.rows(table)
	if row < 0 || row >= rows.Len() {
		return reflect.Value{}, refuse("row %d of the %s is no longer there", row+1, table)
	}
	return reflect.Indirect(rows.Index(row)), nil
}

// freshName is the prefix and the first number from start that makes a new name.
func freshName(prefix string, start int, taken func(string) bool) string {
	for taken(prefix + strconv.Itoa(start)) {
		start++
	}
	return prefix + strconv.Itoa(start)
}

// entryOf finds the entry that makes a workflow, and counts all the workflows.
func entryOf(s *scenario.Scenario, workflow int) (entry, workflows int) {
	for i := range s.Workflows {
		if workflows <= workflow {
			entry = i
		}
		workflows += workflowsIn(&s.Workflows[i])
	}
	return entry, workflows
}

// TaskPath is where a task stands in a valid scenario, or the "generate" that makes it.
func TaskPath(s *scenario.Scenario, workflow, task int) string {
	entry, _ := entryOf(s, workflow)
	if s.Workflows[entry].Generate != nil {
		return "workflows[" + strconv.Itoa(entry) + "].generate"
	}
	return Tasks.path(entry) + "[" + strconv.Itoa(task) + "]"
}
