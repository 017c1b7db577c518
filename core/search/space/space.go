// Package space is the problem as the searches see it: the tasks of all
// workflows in one numbering, parents first, and a solution as flat arrays.
package space

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// Space is a problem, flattened.
type Space struct {
	*model.Platform
	Problem *model.Problem
	Tasks   []Task
	// Opens is the first arrival. Staggered says that some workflow arrives later.
	Opens     float64
	Staggered bool
	// Tolls says that some link has a price; Budget is that of all workflows together.
	Tolls  bool
	Budget float64
	// times[t*len(Machines)+m] saves working out run times, unless it would be huge.
	times []float64
}

// Task is a task with its workflow's constraints. Arcs use the space's numbering.
type Task struct {
	*model.Task
	Workflow, Index   int
	Parents, Children []Arc
	Arrival           float64
	// Least is its shortest run time. At those times, with free transfers, it
	// starts no sooner than Head and is followed by Tail.
	Least, Head, Tail float64
}

// Arc is an edge as one of its ends sees it.
type Arc struct {
	Task int
	Data float64
	// Local is its transfer time within the first site, often the only one.
	Local float64
}

// Lag is an arc's transfer time between two hosts at these sites.
func (s *Space) Lag(from, to int, arc *Arc) float64 {
	if from|to == 0 {
		return arc.Local
	}
	return s.Link(from, to).Time(arc.Data)
}

// New flattens a problem.
func New(problem *model.Problem) *Space {
	s := &Space{Platform: problem.Platform, Problem: problem, Opens: model.Inf, Tasks: make([]Task, 0, problem.TaskCount())}
	for w, workflow := range problem.Workflows {
		s.addWorkflow(w, workflow)
		s.Opens, s.Budget = min(s.Opens, workflow.Arrival), s.Budget+workflow.Budget
		s.Staggered = s.Staggered || workflow.Arrival != problem.Workflows[0].Arrival
	}
	s.Tolls = slices.ContainsFunc(s.Links, func(link model.Link) bool { return link.Price > 0 })
	s.measure()
	return s
}

func (s *Space) addWorkflow(w int, workflow *model.Workflow) {
	number := make([]int, len(workflow.Tasks))
	for i, t := range workflow.Order {
		number[t] = len(s.Tasks) + i
	}
	all := make([]Arc, 0, 2*len(workflow.Edges))
	renumber := func(arcs []model.Arc) []Arc {
		for _, arc := range arcs {
			all = append(all, Arc{number[arc.Task], arc.Data, s.Links[0].Time(arc.Data)})
		}
		return all[len(all)-len(arcs):]
	}
	for _, t := range workflow.Order {
		s.Tasks = append(s.Tasks, Task{
			Task: &workflow.Tasks[t], Workflow: w, Index: t, Arrival: workflow.Arrival,
			Parents: renumber(workflow.Parents(t)), Children: renumber(workflow.Children(t)),
		})
	}
}

func (s *Space) measure() {
	const mostTimes = 1 << 21
	tabulate := len(s.Tasks)*len(s.Machines) <= mostTimes
	for t := range s.Tasks {
		task := &s.Tasks[t]
		task.Least, task.Head = model.Inf, task.Arrival
		for m := range s.Machines {
			time := s.RunTime(task.Task, m)
			if task.Least = Earlier(task.Least, time); tabulate {
				s.times = append(s.times, time)
			}
		}
		for _, arc := range task.Parents {
			task.Head = max(task.Head, s.Tasks[arc.Task].Head+s.Tasks[arc.Task].Least)
		}
	}
	for t := len(s.Tasks) - 1; t >= 0; t-- {
		for _, arc := range s.Tasks[t].Children {
			s.Tasks[t].Tail = max(s.Tasks[t].Tail, s.Tasks[arc.Task].Least+s.Tasks[arc.Task].Tail)
		}
	}
}

// Time is a task's run time on a machine, or +Inf where it cannot run.
func (s *Space) Time(t, m int) float64 {
	if s.times == nil {
		return s.RunTime(s.Tasks[t].Task, m)
	}
	return s.times[t*len(s.Machines)+m]
}

func (s *Space) inputLink(t, m int) *model.Link {
	task := &s.Tasks[t]
	if task.Input == 0 {
		return nil
	}
	origin, site := s.Problem.Workflows[task.Workflow].Origin, s.Machines[m].Site
	if origin == model.None || origin == site {
		return nil
	}
	return s.Link(origin, site)
}

// Release is when a task's input can be at a machine.
func (s *Space) Release(t, m int) float64 {
	if link := s.inputLink(t, m); link != nil {
		return s.Tasks[t].Arrival + link.Time(s.Tasks[t].Input)
	}
	return s.Tasks[t].Arrival
}

// Fee is what a task costs on a machine whatever else runs: its usage or
// service, and the carriage of its input.
func (s *Space) Fee(t, m int) float64 {
	fee := 0.0
	if s.Machines[m].Billing != model.Lease {
		fee = s.RunCost(s.Tasks[t].Task, m)
	}
	if s.Tolls {
		if link := s.inputLink(t, m); link != nil {
			fee += link.Cost(s.Tasks[t].Input)
		}
	}
	return fee
}

// Rent is a machine's price for each interval of a lease: 0 under other billing.
func (s *Space) Rent(m int) float64 {
	if s.Machines[m].Billing != model.Lease {
		return 0
	}
	return s.Machines[m].Price
}

// Intervals is how many a host pays for, from its first start to its last finish. Without rent it is 1.
func (s *Space) Intervals(m int, span float64) float64 {
	if s.Rent(m) == 0 {
		return 1
	}
	machine := &s.Machines[m]
	return model.Later(1, math.Ceil((span+machine.Boot)/machine.Interval-model.Epsilon))
}

// Span is the longest time from first start to last finish that some intervals pay for.
func (s *Space) Span(m int, intervals float64) float64 {
	if s.Rent(m) == 0 {
		return model.Inf
	}
	return float64(intervals*s.Machines[m].Interval) - s.Machines[m].Boot
}

// Earlier is min for hot paths, as model.Later is max.
func Earlier(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}
