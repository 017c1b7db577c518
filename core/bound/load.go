package bound

import (
	"slices"

	"fogpath/core/model"
)

// job is a task that must queue for a counted machine.
type job struct{ head, time, work, tail float64 }

func (r *relaxation) appendJobs(jobs []job) []job {
	for t := range r.w.Tasks {
		if task := &r.w.Tasks[t]; r.queues(task) {
			jobs = append(jobs, job{r.head[t], r.time[t], r.leastWork(task), r.tail[t]})
		}
	}
	return jobs
}

// loadBound uses that the jobs which cannot start before one time, nor end
// within another of the finish, must share the counted instances in between.
func (h *hardware) loadBound(jobs []job) float64 {
	const mostTails = 16
	model.SortBy(jobs, func(j job) float64 { return -j.head })
	tails := make([]float64, len(jobs))
	for i, j := range jobs {
		tails[i] = j.tail
	}
	slices.Sort(tails)
	tails = slices.Compact(tails)
	bound := 0.0
	for i := 0; i < len(tails); i += 1 + len(tails)/mostTails {
		time, work := 0.0, 0.0
		for _, j := range jobs {
			if j.tail >= tails[i] {
				time, work = time+j.time, work+j.work
				bound = max(bound, j.head+max(time/h.instances, work/h.speed)+tails[i])
			}
		}
	}
	return bound
}
