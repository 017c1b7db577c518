package critical

import (
	"encoding/binary"
	"slices"

	"fogpath/core/model"
	"fogpath/core/plan"
)

// pool is E(t): the instances that can run a task. Tasks that fit the same
// machines share one, so a large platform is summed a few times, not once a task.
type pool struct {
	// member is one of those tasks.
	member int
	// These are sums over the instances: of 1, of speed, and of 1/speed.
	instances, speed, slowness float64
	// reserved sums speed by the time booked within the horizon.
	reserved float64
}

// needs is equal for tasks that fit the same machines.
type needs struct {
	// memory and disk count the machines that have too little.
	memory, disk int
	only         *bool
	listed       string
}

// weight is how many instances a machine counts as: those that are up.
func weight(p *plan.Plan, machine int) float64 {
	return min(float64(p.Fleet.Up(machine)), plan.Weight(&p.Platform.Machines[machine]))
}

func findPools(p *plan.Plan) (pools []pool, poolOf []int) {
	memories, disks := make([]float64, len(p.Machines)), make([]float64, len(p.Machines))
	for i, m := range p.Machines {
		memories[i], disks[i] = p.Platform.Machines[m].Memory, p.Platform.Machines[m].Disk
	}
	slices.Sort(memories)
	slices.Sort(disks)
	index, poolOf := map[needs]int{}, make([]int, len(p.Tasks))
	for t := range p.Tasks {
		key := needsOf(&p.Tasks[t], memories, disks)
		i, known := index[key]
		if !known {
			i, index[key], pools = len(pools), len(pools), append(pools, newPool(p, t))
		}
		poolOf[t] = i
	}
	return pools, poolOf
}

func needsOf(task *model.Task, memories, disks []float64) (key needs) {
	key.memory, _ = slices.BinarySearch(memories, task.Memory)
	key.disk, _ = slices.BinarySearch(disks, task.Disk)
	if task.Only != nil {
		key.only = &task.Only[0]
	}
	if task.Work == model.Inf {
		var listed []byte
		for _, time := range task.Times {
			listed = binary.AppendUvarint(listed, uint64(time.Machine))
		}
		key.listed = string(listed)
	}
	return key
}

func newPool(p *plan.Plan, member int) pool {
	e := pool{member: member}
	for _, m := range p.Machines {
		if p.RunTime(member, m) < model.Inf {
			count, speed := weight(p, m), p.Platform.Machines[m].Speed
			e.instances, e.speed, e.slowness = e.instances+count, e.speed+float64(count*speed), e.slowness+count/speed
		}
	}
	return e
}

// meanTime is the task's run time, averaged over the pool's instances.
func (e *pool) meanTime(p *plan.Plan, t int) float64 {
	if p.Tasks[t].Times == nil {
		return ratio(p.Tasks[t].Work*e.slowness, e.instances)
	}
	sum := 0.0
	for _, m := range p.Machines {
		if time := p.RunTime(t, m); time < model.Inf {
			sum += float64(time * weight(p, m))
		}
	}
	return ratio(sum, e.instances)
}

// ratio counts a ratio over 0 as 0, where plan.Ratio gives the numerator.
func ratio(numerator, denominator float64) float64 {
	if denominator <= 0 {
		return 0
	}
	return numerator / denominator
}
