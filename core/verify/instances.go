package verify

import (
	"cmp"
	"slices"

	"fogpath/core/model"
)

type instanceKey struct{ machine, index int }

// collectInstances gathers the runs by instance. It counts them first, so that all share one allocation.
func (c *checker) collectInstances() {
	var instances []Instance
	var counts []int
	index, instanceOf := map[instanceKey]int{}, make([]int32, 0, c.problem.TaskCount())
	for run := range c.runs {
		key := instanceKey{run.Machine, run.Instance}
		i, known := index[key]
		if !known || c.platform.Machines[run.Machine].Billing == model.Service {
			i = len(instances)
			index[key] = i
			instances, counts = append(instances, Instance{Machine: run.Machine, Index: run.Instance}), append(counts, 0)
		}
		instanceOf = append(instanceOf, int32(i))
		counts[i]++
	}
	room := make([]Run, len(instanceOf))
	for i, count := range counts {
		instances[i].Runs, room = room[:0:count], room[count:]
	}
	for run := range c.runs {
		instance := &instances[instanceOf[0]]
		instance.Runs, instanceOf = append(instance.Runs, Run{run.TaskRef, run.Start, run.Finish, run.aborted}), instanceOf[1:]
	}
	slices.SortStableFunc(instances, func(a, b Instance) int { return cmp.Or(a.Machine-b.Machine, a.Index-b.Index) })
	for _, instance := range instances {
		// Midpoints keep a zero-length run beside its neighbours whatever the rounding.
		model.SortBy(instance.Runs, func(r Run) float64 { return r.Start + r.Finish })
	}
	c.report.Instances = instances
}

func (c *checker) checkInstances() {
	for _, instance := range c.report.Instances {
		firstArrival := model.Inf
		for i, run := range instance.Runs {
			firstArrival = min(firstArrival, c.problem.Workflows[run.Workflow].Arrival)
			if i > 0 && before(run.Start, instance.Runs[i-1].Finish) {
				other := instance.Runs[i-1]
				c.violation("%s is double-booked: %s runs from %v s to %v s, and %s from %v s to %v s", c.platform.InstanceName(instance.Machine, instance.Index),
					c.name(other.TaskRef), other.Start, other.Finish, c.name(run.TaskRef), run.Start, run.Finish)
			}
		}
		if first, booted := instance.Runs[0], firstArrival+c.platform.Machines[instance.Machine].Boot; before(first.Start, booted) {
			c.violation("%s starts at %v s, before %s can have booted at %v s", c.name(first.TaskRef), first.Start, c.platform.InstanceName(instance.Machine, instance.Index), booted)
		}
	}
}
