package sim

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// rounding keeps a job that fits exactly from being refused.
const rounding = 1e-6

// hasRoom reports whether the machines' idle gaps before a time could hold the
// job's tasks, were each as small as its smallest, and all its work. No planner
// could succeed otherwise, so this spares most trials on a full fog.
func (r *run) hasRoom(j *job, machines []int, due float64) bool {
	if due == model.Inf {
		return true
	}
	work, smallest := r.leastWork(j)
	var room, places float64
	enough := func() bool {
		return work*(1-rounding) <= room+rounding && (smallest <= rounding || float64(len(j.Tasks)) <= places)
	}
	for _, machine := range machines {
		speed, offer := r.platform.Machines[machine].Speed, r.fleet.OnOffer(machine)
		for _, instance := range slices.Backward(offer) { // the unused ones first
			alike := 1.0
			if instance.Fresh() {
				alike += float64(r.fleet.Up(machine) - len(offer))
			}
			for gap := range instance.Idle(r.now, due) {
				if capacity := float64((gap + rounding) * speed); capacity >= smallest {
					room += float64(alike * capacity)
					places += float64(alike * math.Floor(capacity/smallest+rounding))
					if enough() {
						return true
					}
				}
			}
		}
	}
	return enough()
}

// leastWork is the least that the job's tasks can take, as time by speed: in all, and the smallest.
func (r *run) leastWork(j *job) (total, smallest float64) {
	smallest = model.Inf
	for t := range j.Tasks {
		least := j.Tasks[t].Work
		for _, time := range j.Tasks[t].Times {
			least = min(least, time.Value*r.platform.Machines[time.Machine].Speed)
		}
		if total += least; least < smallest {
			smallest = least
		}
	}
	return total, smallest
}
