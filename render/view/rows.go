package view

import (
	"container/heap"
	"slices"

	"fogpath/core/model"
	"fogpath/core/verify"
)

// idleRowLimit is the most owned instances for which idle ones get a row too.
const idleRowLimit = 48

// rows gives each placement a row. Instances supply the rows' figures, and have
// a row even if no placement is on them.
func (h *hardware) rows(placed []model.Placement, instances []verify.Instance) ([]Row, []Slot) {
	machines := h.platform.Machines
	onMachine, measured := make([][]int, len(machines)), make([][]*verify.Instance, len(machines))
	for i, p := range placed {
		if p.Placed() {
			onMachine[p.Machine] = append(onMachine[p.Machine], i)
		}
	}
	for i := range instances {
		measured[instances[i].Machine] = append(measured[instances[i].Machine], &instances[i])
	}
	outages := make([][]model.Outage, len(machines))
	for _, outage := range h.platform.Outages {
		outages[outage.Machine] = append(outages[outage.Machine], outage)
	}
	owned := 0
	for m := range machines {
		if !machines[m].OnDemand() {
			owned += machines[m].Count
		}
	}

	var rows []Row
	slots := model.Filled(len(placed), Slot{Row: model.None})
	for drawn, m := range h.machineOrder {
		first := len(rows)
		if machines[m].Billing == model.Service {
			for range packLanes(placed, onMachine[m], slots, first) {
				rows = append(rows, Row{Name: machines[m].ID, Machine: drawn})
			}
			addOutages(rows[first:], outages[m])
			continue
		}
		var indexes []int
		if !machines[m].OnDemand() && owned <= idleRowLimit {
			indexes = model.Indexes(machines[m].Count)
		}
		for _, i := range onMachine[m] {
			indexes = append(indexes, placed[i].Instance)
		}
		for _, instance := range measured[m] {
			indexes = append(indexes, instance.Index)
		}
		for _, outage := range outages[m] {
			if outage.Instance != model.None {
				indexes = append(indexes, outage.Instance)
			}
		}
		slices.Sort(indexes)
		indexes = slices.Compact(indexes)
		rowOf := func(index int) int {
			at, _ := slices.BinarySearch(indexes, index)
			return first + at
		}
		for _, index := range indexes {
			rows = append(rows, Row{Name: h.platform.InstanceName(m, index), Machine: drawn, Instance: index})
		}
		addOutages(rows[first:], outages[m])
		for _, i := range onMachine[m] {
			slots[i] = Slot{rowOf(placed[i].Instance), placed[i].Start, placed[i].Finish}
		}
		for _, instance := range measured[m] {
			row := &rows[rowOf(instance.Index)]
			row.On, row.Off, row.PaidUntil = instance.On, instance.Off, instance.PaidUntil
			row.Utilisation, row.Cost = instance.Utilisation, instance.Cost
		}
	}
	return rows, slots
}

// addOutages gives one machine's outages to its rows, which are in order of instance.
func addOutages(rows []Row, outages []model.Outage) {
	for _, o := range outages {
		covered := rows
		if o.Instance != model.None {
			at, _ := slices.BinarySearchFunc(rows, o.Instance, func(r Row, instance int) int { return r.Instance - instance })
			covered = rows[at:min(at+1, len(rows))]
		}
		for r := range covered {
			covered[r].Outages = append(covered[r].Outages, Outage{o.From, o.Until, o.Cause})
		}
	}
}

// packLanes puts overlapping placements on different rows, from firstRow on,
// and returns how many it took: the most that overlap at once.
func packLanes(placed []model.Placement, members []int, slots []Slot, firstRow int) int {
	model.SortBy(members, func(i int) float64 { return placed[i].Start })
	var lanes laneHeap
	for _, i := range members {
		slot := Slot{firstRow + len(lanes), placed[i].Start, placed[i].Finish}
		if len(lanes) > 0 && !model.Less(slot.Start, lanes[0].Finish) {
			slot.Row = heap.Pop(&lanes).(Slot).Row
		}
		heap.Push(&lanes, slot)
		slots[i] = slot
	}
	return len(lanes)
}

// laneHeap holds the last slot of each lane, the first to finish on top.
type laneHeap []Slot

func (h *laneHeap) Len() int           { return len(*h) }
func (h *laneHeap) Less(a, b int) bool { return (*h)[a].Finish < (*h)[b].Finish }
func (h *laneHeap) Swap(a, b int)      { (*h)[a], (*h)[b] = (*h)[b], (*h)[a] }
func (h *laneHeap) Push(slot any)      { *h = append(*h, slot.(Slot)) }

func (h *laneHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
