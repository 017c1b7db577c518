package edit

import (
	"cmp"
	"maps"
	"slices"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// The functions here follow a name to wherever the scenario refers to it.
// An empty new name removes the reference.

func (e *editor) rename(table Table, row int, name string) error {
	item, _ := e.item(table, row)
	old := read(item, "id")
	switch {
	case name == old:
		return nil
	case name == "":
		return refuse("it needs a name")
	case table.holdsTasks() && e.taskNamed(name) != model.None:
		return refuse("another task is already named %q", name)
	case table == Workflows && e.isWorkflow(name):
		return refuse("another workflow is already named %q", name)
	case (table == Sites || table == Machines) && e.isHardware(name):
		return refuse("a machine, a site or a tier is already named %q", name)
	}
	switch table {
	case Workflows:
		e.followWorkflow(row, name)
	case Tasks, Times, Costs:
		e.renameTasks(map[int]string{row: name})
	case Sites:
		e.followSite(old, name)
	case Machines:
		if err := e.writeOutOffers(); err != nil {
			return err
		}
		e.followMachine(old, name)
	}
	return e.write(item, "id", name)
}

func (e *editor) followWorkflow(row int, name string) {
	entry := &e.Workflows[row]
	names := workflowNames(entry, name)
	for i, old := range workflowNames(entry, entry.ID) {
		e.followSchedules(func(s *scenario.Scenario) { s.FollowWorkflow(old, names[i]) })
	}
}

// renameTasks gives tasks, by row, names that no task has yet.
func (e *editor) renameTasks(names map[int]string) {
	w, renamed := e.workflow, make(map[string]string, len(names))
	for row, name := range names {
		if old := w.Tasks[row].ID; old != name {
			renamed[old], w.Tasks[row].ID = name, name
			e.followTaskInLessons(old, name)
		}
	}
	for i := range w.Edges {
		edge := &w.Edges[i]
		edge.From, edge.To = cmp.Or(renamed[edge.From], edge.From), cmp.Or(renamed[edge.To], edge.To)
	}
}

func (e *editor) followSite(old, name string) {
	p := e.Platform
	for i := range p.Machines {
		replace(&p.Machines[i].Site, old, name)
	}
	for i := range p.Links {
		replace(&p.Links[i].From, old, name)
		replace(&p.Links[i].To, old, name)
	}
	p.Links = slices.DeleteFunc(p.Links, func(link scenario.Link) bool { return link.From == "" || link.To == "" })
	e.followOrigin(old, name)
	e.followEvents(old, name)
	e.followOnly(old, name)
}

func (e *editor) followOrigin(old, name string) {
	for i := range e.Workflows {
		w := &e.Workflows[i]
		referred := replace(&w.Origin, old, name)
		if g := w.Generate; g != nil && slices.Contains(g.Origins, old) {
			w.Generate, referred = new(*g), true
			w.Generate.Origins = replaced(g.Origins, old, name)
		}
		if referred && name == "" {
			e.note("Workflows no longer start from " + old + ".")
		}
	}
}

func (e *editor) followMachine(old, name string) {
	e.followMachineInLessons(old, name)
	e.followEvents(old, name)
	for task := range e.allTasks {
		if time, timed := task.Times[old]; timed && name == "" && len(task.Times) == 1 && task.Work == nil {
			task.Work = &time
			e.note("Tasks that had a time only on " + old + " now have it as their work.")
		}
		task.Times, task.Costs = rekeyed(task.Times, old, name), rekeyed(task.Costs, old, name)
	}
	e.followOnly(old, name)
}

func (e *editor) followOnly(old, name string) {
	for task := range e.allTasks {
		if !slices.Contains(task.Only, old) {
			continue
		}
		if task.Only = replaced(task.Only, old, name); task.Only == nil {
			e.note("Tasks that could run only on " + old + " may now run anywhere.")
		}
	}
}

// writeOutOffers writes out the generated workflows whose tasks name machines.
func (e *editor) writeOutOffers() error {
	return e.writeOut(func(_, _ int, entry *scenario.Workflow) bool { return entry.Generate.Services })
}

func (e *editor) allTasks(yield func(*scenario.Task) bool) {
	for w := range e.Workflows {
		for t := range e.Workflows[w].Tasks {
			if !yield(&e.Workflows[w].Tasks[t]) {
				return
			}
		}
	}
}

func replace(reference *string, old, name string) (found bool) {
	if found = *reference == old && old != ""; found {
		*reference = name
	}
	return found
}

func replaced(names []string, old, name string) (kept []string) {
	for _, each := range names {
		if replace(&each, old, name); each != "" {
			kept = append(kept, each)
		}
	}
	return kept
}

func rekeyed[T any](entries map[string]T, old, name string) map[string]T {
	value, present := entries[old]
	if !present {
		return entries
	}
	moved := maps.Clone(entries)
	if delete(moved, old); name != "" {
		moved[name] = value
	}
	return moved
}
