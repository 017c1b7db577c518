package view

import (
	"slices"

	"fogpath/core/model"
)

// WithSpareRows gives each machine an empty row to drop a task on, unless it
// has one or has no instance left.
func (v *View) WithSpareRows() *View {
	busy := make([]bool, len(v.Rows))
	for t := range v.Tasks {
		if row := v.Tasks[t].Row; row != model.None {
			busy[row] = true
		}
	}
	spread := *v
	spread.Rows, spread.Tasks = nil, slices.Clone(v.Tasks)
	moved, r := make([]int, len(v.Rows)), 0
	for m, machine := range v.Machines {
		first, free, hasRoom := r, 0, false
		for ; r < len(v.Rows) && v.Rows[r].Machine == m; r++ {
			moved[r], spread.Rows = len(spread.Rows), append(spread.Rows, v.Rows[r])
			if hasRoom = hasRoom || !busy[r] || machine.Billing == model.Service; v.Rows[r].Instance == free {
				free++
			}
		}
		if !hasRoom && free < machine.Count {
			// The instances before the free one all have rows.
			later := moved[first+free : r]
			spread.Rows = slices.Insert(spread.Rows, len(spread.Rows)-len(later), Row{Name: machine.InstanceName(free), Machine: m, Instance: free})
			for i := range later {
				later[i]++
			}
		}
	}
	for t := range spread.Tasks {
		if task := &spread.Tasks[t]; task.Row != model.None {
			task.Row = moved[task.Row]
		}
	}
	return &spread
}
