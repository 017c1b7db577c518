package model

import (
	"cmp"
	"slices"
)

// Task is one unit of work. It runs on one instance, without pre-emption.
type Task struct {
	ID, Kind string
	// Work is seconds at speed 1, or +Inf when only Times says where it runs.
	Work                float64
	Input, Memory, Disk float64
	Times, Costs        PerMachine
	// Only marks the machines allowed; nil allows all. Tasks may share one slice.
	Only []bool
	// At is where it is drawn, if it was put there by hand. No schedule depends on it.
	At *Spot
}

// Spot is a place in the picture of a workflow, in percent of its width and height.
type Spot struct{ X, Y float64 }

// PerMachine is a sparse table, sorted by machine.
type PerMachine []MachineValue

// MachineValue is one entry of a PerMachine table.
type MachineValue struct {
	Machine int
	Value   float64
}

// Get returns the entry for a machine, if there is one.
func (table PerMachine) Get(machine int) (float64, bool) {
	if machine < len(table) && table[machine].Machine == machine {
		return table[machine].Value, true
	}
	i, found := slices.BinarySearchFunc(table, machine, func(entry MachineValue, m int) int {
		return cmp.Compare(entry.Machine, m)
	})
	if !found {
		return 0, false
	}
	return table[i].Value, true
}

// RunTime is the task's time on a machine, or +Inf where it cannot run.
func (p *Platform) RunTime(task *Task, machine int) float64 {
	m := &p.Machines[machine]
	if task.Memory > m.Memory || task.Disk > m.Disk || (task.Only != nil && !task.Only[machine]) {
		return Inf
	}
	if task.Times != nil {
		if time, given := task.Times.Get(machine); given {
			return time
		}
	}
	return task.Work / m.Speed
}

// RunCost is the bill for running the task alone on a fresh instance of a
// machine that can run it.
func (p *Platform) RunCost(task *Task, machine int) float64 {
	m, time := &p.Machines[machine], p.RunTime(task, machine)
	switch m.Billing {
	case Usage:
		return m.Price * time / m.Interval
	case Service:
		if cost, given := task.Costs.Get(machine); given {
			return cost
		}
		return float64(m.Price * m.Intervals(time))
	default:
		return m.LeaseCost(0, time)
	}
}
