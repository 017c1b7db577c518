package space

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

// Spare is how many more hosts there may be than tasks: a move hires before it frees.
const Spare = 8

// Solution places every task on a host: an instance in use, or one purchase of a service.
type Solution struct {
	// Host and Start are by task.
	Host  []int
	Start []float64
	// Machine is by host. It means nothing for a host without tasks.
	Machine []int
}

// NewSolution returns a solution of the right size, yet to be filled in.
func (s *Space) NewSolution() *Solution {
	n := len(s.Tasks)
	return &Solution{Host: make([]int, n), Start: make([]float64, n), Machine: make([]int, n+Spare)}
}

// Read turns a schedule that drops nothing into a solution.
func (s *Space) Read(schedule *model.Schedule) *Solution {
	solution, hosts := s.NewSolution(), map[[2]int]int{}
	for t, task := range s.Tasks {
		at := schedule.Workflows[task.Workflow].Placements[task.Index]
		if s.Machines[at.Machine].Billing == model.Service {
			at.Instance = t
		}
		host, known := hosts[[2]int{at.Machine, at.Instance}]
		if !known {
			host = len(hosts)
			hosts[[2]int{at.Machine, at.Instance}] = host
		}
		solution.Host[t], solution.Start[t], solution.Machine[host] = host, at.Start, at.Machine
	}
	return solution
}

// Write turns a solution into a schedule, numbering instances as they come into use.
func (s *Space) Write(solution *Solution) *model.Schedule {
	schedule := model.NewSchedule(s.Problem)
	instance, used := model.Filled(len(solution.Machine), model.None), make([]int, len(s.Machines))
	for _, t := range s.InOrder(solution) {
		host := solution.Host[t]
		m := solution.Machine[host]
		if instance[host] == model.None {
			instance[host] = used[m]
			used[m]++
		}
		schedule.Workflows[s.Tasks[t].Workflow].Placements[s.Tasks[t].Index] = model.Placement{
			Machine: m, Instance: instance[host], Start: solution.Start[t], Finish: solution.Start[t] + s.Time(t, m),
		}
	}
	return schedule
}

// InOrder lists the tasks by time, with parents first and each host's tasks in turn.
func (s *Space) InOrder(solution *Solution) []int {
	// Midpoints keep a zero-length task beside its neighbours whatever the rounding.
	middle := make([]float64, len(s.Tasks))
	for t := range s.Tasks {
		middle[t] = solution.Start[t] + float64(s.Time(t, solution.Machine[solution.Host[t]])/2)
		for _, arc := range s.Tasks[t].Parents {
			middle[t] = model.Later(middle[t], middle[arc.Task])
		}
	}
	order := model.Indexes(len(s.Tasks))
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(middle[a], middle[b]), a-b) })
	return order
}

// Extents returns each host's first start and last finish.
func (s *Space) Extents(solution *Solution) (first, last []float64) {
	first, last = model.Filled(len(solution.Machine), model.Inf), make([]float64, len(solution.Machine))
	for t, host := range solution.Host {
		first[host] = Earlier(first[host], solution.Start[t])
		last[host] = model.Later(last[host], solution.Start[t]+s.Time(t, solution.Machine[host]))
	}
	return first, last
}

// Hasten starts every task as early as it can, given its host, an order with
// parents first, and the longest span that each host may have. A host whose work
// would outlast its span starts later instead: that is a deliberate delay.
// It reports false if the starts still move after so many passes; with more
// passes than hosts, that proves that no timing fits the spans.
func (s *Space) Hasten(solution *Solution, order []int, spans []float64, passes int) bool {
	opens, free := model.Filled(len(spans), model.Inf), make([]float64, len(spans))
	for t, host := range solution.Host {
		opens[host] = Earlier(opens[host], s.Tasks[t].Arrival+s.Machines[solution.Machine[host]].Boot)
	}
	finish := make([]float64, len(s.Tasks))
	for range passes {
		copy(free, opens)
		for _, t := range order {
			host := solution.Host[t]
			m := solution.Machine[host]
			start := model.Later(free[host], s.Release(t, m))
			for _, arc := range s.Tasks[t].Parents {
				if from := solution.Host[arc.Task]; from != host {
					start = model.Later(start, finish[arc.Task]+s.Link(s.Machines[solution.Machine[from]].Site, s.Machines[m].Site).Time(arc.Data))
				}
			}
			solution.Start[t], finish[t] = start, start+s.Time(t, m)
			free[host] = finish[t]
		}
		settled := true
		for _, host := range solution.Host {
			if needed := free[host] - spans[host]; needed > opens[host]+Rounding(free[host]) {
				opens[host], settled = needed, false
			}
		}
		if settled {
			return true
		}
	}
	return false
}

// Rounding is more than the error in a sum of times that comes to about this much.
func Rounding(time float64) float64 { return 1e-12 + float64(time*1e-14) }
