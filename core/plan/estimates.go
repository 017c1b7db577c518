package plan

import "fogpath/core/model"

// Estimates are what is known of a task before it is placed.
type Estimates struct {
	// Mean is the run time over the instances that can run the task; Least and
	// Most are its extremes.
	Mean, Least, Most []float64
	// The mean transfer is linear in the data.
	latency, secondsPerMB float64
}

// Weight is how many instances a machine counts as in a mean.
func Weight(m *model.Machine) float64 {
	if m.Count == model.Unlimited {
		return 2
	}
	return float64(m.Count)
}

// machineRange sums up the plan's machines.
type machineRange struct {
	// meanPace is the mean over the instances of 1/speed.
	fastest, slowest, meanPace float64
	leastMemory, leastDisk     float64
}

func (p *Plan) measureMachines() machineRange {
	r, instances := machineRange{slowest: model.Inf, leastMemory: model.Inf, leastDisk: model.Inf}, 0.0
	for _, m := range p.Machines {
		machine := &p.Platform.Machines[m]
		r.fastest, r.slowest = max(r.fastest, machine.Speed), min(r.slowest, machine.Speed)
		r.leastMemory, r.leastDisk = min(r.leastMemory, machine.Memory), min(r.leastDisk, machine.Disk)
		r.meanPace, instances = r.meanPace+Weight(machine)/machine.Speed, instances+Weight(machine)
	}
	r.meanPace /= instances
	return r
}

// IsPlain reports whether a task runs on every machine, in its work over the speed.
func (p *Plan) IsPlain(t int) bool {
	task := &p.Tasks[t]
	return task.Times == nil && task.Only == nil && task.Memory <= p.extremes.leastMemory && task.Disk <= p.extremes.leastDisk
}

// scalingWork is work that the task surely does at a machine's speed: none if it has times of its own.
func (p *Plan) scalingWork(t int) float64 {
	if p.Tasks[t].Times != nil {
		return 0
	}
	return p.Tasks[t].Work
}

// Estimates works them out on first use, in O(tasks × machines + sites²).
func (p *Plan) Estimates() *Estimates {
	if p.estimates != nil {
		return p.estimates
	}
	n := len(p.Tasks)
	e := &Estimates{Mean: make([]float64, n), Least: make([]float64, n), Most: make([]float64, n)}
	for t := range p.Tasks {
		if work := p.Tasks[t].Work; p.IsPlain(t) {
			e.Mean[t], e.Least[t], e.Most[t] = float64(work*p.extremes.meanPace), work/p.extremes.fastest, work/p.extremes.slowest
			continue
		}
		sum, instances, least, most := 0.0, 0.0, model.Inf, 0.0
		for _, m := range p.Machines {
			if time := p.RunTime(t, m); time < model.Inf {
				weight := Weight(&p.Platform.Machines[m])
				sum, instances, most = sum+float64(weight*time), instances+weight, model.Later(most, time)
				if time < least {
					least = time
				}
			}
		}
		e.Mean[t], e.Least[t], e.Most[t] = sum/instances, least, most
	}
	e.latency, e.secondsPerMB = p.meanLink()
	p.estimates = e
	return e
}

// Transfer is the mean time to send data, over ordered pairs of distinct instances.
func (e *Estimates) Transfer(data float64) float64 { return e.latency + float64(data*e.secondsPerMB) }

// Ratio divides, taking a denominator of 0 as 1.
func Ratio(numerator, denominator float64) float64 { return numerator / Divisor(denominator) }

// Divisor is what Ratio divides by.
func Divisor(denominator float64) float64 {
	if model.Compare(denominator, 0) == 0 {
		return 1
	}
	return denominator
}

// Releases is the earliest that each task could start anywhere, were it not for its parents.
func (p *Plan) Releases() []float64 {
	releases := model.Filled(len(p.Tasks), model.Inf)
	for t := range releases {
		for _, m := range p.Machines {
			if p.RunTime(t, m) == model.Inf {
				continue
			}
			machine := &p.Platform.Machines[m]
			releases[t] = min(releases[t], max(p.InputArrival(t, machine.Site), p.Now+machine.Boot))
			if releases[t] == p.Now {
				break
			}
		}
	}
	return releases
}
