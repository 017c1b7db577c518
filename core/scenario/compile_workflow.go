package scenario

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fogpath/core/model"
)

func (c *compiler) compileWorkflow(at place, workflow *Workflow) *model.Workflow {
	w := &model.Workflow{
		ID:      workflow.ID,
		Arrival: c.amount(at, "arrival", workflow.Arrival),
		Budget:  c.limit(at, "budget", workflow.Budget),
		Origin:  model.None,
		Tasks:   make([]model.Task, len(workflow.Tasks)),
	}
	w.Deadline = w.Arrival + c.limit(at, "deadline", workflow.Deadline)
	if site, known := c.siteIndex[workflow.Origin]; known {
		w.Origin = site
	} else if workflow.Origin != "" {
		c.unknown(at.path("origin"), "site", workflow.Origin, c.siteIndex)
	}
	tasksPath := at.path("tasks")
	if len(workflow.Tasks) == 0 {
		c.faults.Add(tasksPath, "a workflow needs at least one task")
	}
	taskIndex := make(map[string]int, len(workflow.Tasks))
	for t := 0; t < len(workflow.Tasks) && !c.faults.full(); t++ {
		c.name(place{tasksPath, t}, "task", workflow.Tasks[t].ID, taskIndex, t)
		w.Tasks[t] = c.compileTask(place{tasksPath, t}, &workflow.Tasks[t])
	}
	c.compileEdges(at.path("edges"), workflow, taskIndex, w)
	return w
}

func (c *compiler) compileTask(at place, task *Task) model.Task {
	faultsBefore := len(c.faults)
	compiled := model.Task{
		ID:     task.ID,
		Kind:   task.Kind,
		Work:   c.limit(at, "work", task.Work),
		Input:  c.amount(at, "input", task.Input),
		Memory: c.amount(at, "memory", task.Memory),
		Disk:   c.amount(at, "disk", task.Disk),
		Times:  c.perMachine(at, "times", task.Times),
		Costs:  c.perMachine(at, "costs", task.Costs),
		Only:   c.allowedMachines(at, task.Only),
		At:     (*model.Spot)(task.At),
	}
	c.shortName(at, "id", task.ID)
	c.shortName(at, "kind", task.Kind)
	if spot := task.At; spot != nil && (min(spot.X, spot.Y) < 0 || max(spot.X, spot.Y) > 100) {
		c.faults.Add(at.path("at"), "x and y must be from 0 to 100, but are %v and %v", spot.X, spot.Y)
	}
	for _, cost := range compiled.Costs {
		if m := &c.platform.Machines[cost.Machine]; m.Billing != model.Service {
			c.faults.Add(at.path("costs."+m.ID), "a task has its own price only on a machine with \"service\" billing; %q is billed by %q", m.ID, m.Billing)
		}
	}
	switch {
	case task.Work == nil && len(task.Times) == 0:
		c.faults.Add(at.path(""), "task %q needs \"work\" or \"times\"", task.ID)
	case len(c.faults) == faultsBefore && !c.faults.full() && len(c.platform.Machines) > 0 && !c.runsSomewhere(&compiled):
		c.faults.Add(at.path(""), "no machine can run task %q: it needs %s", task.ID, needs(task))
	}
	return compiled
}

func (c *compiler) runsSomewhere(task *model.Task) bool {
	for m := range c.platform.Machines {
		if c.platform.RunTime(task, m) < model.Inf {
			return true
		}
	}
	return false
}

func needs(task *Task) string {
	var parts []string
	if task.Memory > 0 {
		parts = append(parts, model.Number(task.Memory)+" MB of memory")
	}
	if task.Disk > 0 {
		parts = append(parts, model.Number(task.Disk)+" MB of disk")
	}
	if task.Only != nil {
		parts = append(parts, "a machine among ["+strings.Join(task.Only, ", ")+"]")
	}
	if task.Work == nil {
		parts = append(parts, "a machine listed in its \"times\"")
	}
	return strings.Join(parts, " and ")
}

func (c *compiler) perMachine(at place, field string, values map[string]float64) model.PerMachine {
	if len(values) == 0 {
		return nil
	}
	table := make(model.PerMachine, 0, len(values))
	for id, value := range values {
		if m, known := c.machineIndex[id]; known && value >= 0 && value <= MaxAmount {
			table = append(table, model.MachineValue{Machine: m, Value: value})
		}
	}
	if len(table) < len(values) {
		for _, id := range slices.Sorted(maps.Keys(values)) {
			if _, known := c.machineIndex[id]; !known {
				c.unknown(at.path(field+"."+id), "machine", id, c.machineIndex)
			}
			c.amount(at, field+"."+id, values[id])
		}
	}
	slices.SortFunc(table, func(a, b model.MachineValue) int { return cmp.Compare(a.Machine, b.Machine) })
	return table
}

func (c *compiler) allowedMachines(at place, only []string) []bool {
	if only == nil {
		return nil
	}
	key := strings.Join(only, "\x00")
	if allowed, known := c.allowed[key]; known {
		return allowed
	}
	named := map[string]bool{}
	for i, name := range only {
		_, isMachine := c.machineIndex[name]
		_, isSite := c.siteIndex[name]
		if _, isTier := tierIndex[name]; !isMachine && !isSite && !isTier {
			c.unknown(indexPath(at.path("only"), i), "machine, site or tier", name, c.machineIndex, c.siteIndex, tierIndex)
			return nil
		}
		named[name] = true
	}
	allowed := make([]bool, len(c.platform.Machines))
	for m := range allowed {
		site := &c.platform.Sites[c.platform.Machines[m].Site]
		allowed[m] = named[c.platform.Machines[m].ID] || named[site.ID] || named[site.Tier.String()]
	}
	c.allowed[key] = allowed
	return allowed
}

func (c *compiler) compileEdges(path string, workflow *Workflow, taskIndex map[string]int, w *model.Workflow) {
	end := func(at place, field, id string) int {
		t, known := taskIndex[id]
		if !known {
			c.unknown(at.path(field), "task", id, taskIndex)
			return model.None
		}
		return t
	}
	edges := make([]model.Edge, 0, len(workflow.Edges))
	for i, edge := range workflow.Edges {
		if c.faults.full() {
			return
		}
		at := place{path, i}
		compiled := model.Edge{From: end(at, "from", edge.From), To: end(at, "to", edge.To), Data: c.amount(at, "data", edge.Data)}
		if compiled.From != model.None && compiled.To != model.None {
			edges = append(edges, compiled)
		}
	}
	lastListing := func(from, to int) string {
		for i, edge := range slices.Backward(workflow.Edges) {
			if edge.From == w.Tasks[from].ID && edge.To == w.Tasks[to].ID {
				return indexPath(path, i)
			}
		}
		return path
	}
	var cycle []int
	if w.Graph, cycle = model.NewGraph(len(w.Tasks), edges); cycle != nil {
		c.faults.Add(lastListing(cycle[len(cycle)-1], cycle[0]), "the edges form a cycle: %s", model.DescribeCycle(cycle, func(t int) string { return w.Tasks[t].ID }))
	}
	lastParent := model.Filled(len(w.Tasks), model.None)
	for t := range w.Tasks {
		for _, child := range w.Children(t) {
			if lastParent[child.Task] == t && !c.faults.full() {
				c.faults.Add(lastListing(t, child.Task), "the edge from %q to %q is listed twice; list it once, with all its data", w.Tasks[t].ID, w.Tasks[child.Task].ID)
			}
			lastParent[child.Task] = t
		}
	}
}
