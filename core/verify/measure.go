package verify

import (
	"slices"

	"fogpath/core/model"
)

func (c *checker) measureWorkflows() {
	c.report.Workflows = make([]Workflow, len(c.problem.Workflows))
	for w, workflow := range c.problem.Workflows {
		outcome := &c.schedule.Workflows[w]
		measured := Workflow{Status: OnTime, Finish: workflow.Arrival}
		for _, at := range outcome.Placements {
			if at.Placed() {
				measured.Finish = max(measured.Finish, at.Finish)
				c.report.Makespan = max(c.report.Makespan, at.Finish)
			}
		}
		for _, run := range outcome.Aborted {
			measured.Finish = max(measured.Finish, run.Finish)
			c.report.Makespan = max(c.report.Makespan, run.Finish)
		}
		if i := slices.IndexFunc(outcome.Journey, func(hop model.Hop) bool { return hop.Stage == model.Committed }); i >= 0 {
			measured.Waiting = outcome.Journey[i].Time - workflow.Arrival
		}
		measured.Response, measured.Slack = measured.Finish-workflow.Arrival, workflow.Deadline-measured.Finish
		switch {
		case outcome.Dropped != "":
			measured.Status = Dropped
		case before(workflow.Deadline, measured.Finish):
			measured.Status = Late
		default:
			measured.Slack = max(0, measured.Slack)
		}
		c.report.Workflows[w] = measured
	}
}

// tierTally gathers one tier's figures.
type tierTally struct {
	Tier
	present bool
	// work is busy time by speed, lost work left out.
	work     float64
	on, busy course
}

// measureInstances gives utilisation and energy for each instance and tier.
func (c *checker) measureInstances() {
	begin, end := c.report.Makespan, c.report.Makespan
	for _, workflow := range c.problem.Workflows {
		begin = min(begin, workflow.Arrival)
	}
	var tiers [model.Cloud + 1]tierTally
	for i := range tiers {
		tiers[i].on, tiers[i].busy = newCourse(begin, end), newCourse(begin, end)
	}
	tierOf := func(m *model.Machine) *tierTally { return &tiers[c.platform.Sites[m.Site].Tier] }
	used, inUse := make([]int, len(c.platform.Machines)), map[instanceKey]bool{}
	for i := range c.report.Instances {
		instance := &c.report.Instances[i]
		m := &c.platform.Machines[instance.Machine]
		c.measureInstance(instance, begin, tierOf(m))
		used[instance.Machine]++
		inUse[instanceKey{instance.Machine, instance.Index}] = true
	}
	for i := range c.platform.Machines {
		m := &c.platform.Machines[i]
		if tierOf(m).present = true; !m.OnDemand() {
			tierOf(m).addIdle(m, begin, end, float64(m.Count-used[i]))
		}
	}
	for _, outage := range c.platform.Outages {
		if m := &c.platform.Machines[outage.Machine]; !m.OnDemand() && !inUse[instanceKey{outage.Machine, outage.Instance}] {
			tierOf(m).addIdle(m, max(begin, outage.From), min(end, outage.Until), -1)
		}
	}
	c.sumTiers(tiers[:])
}

// addIdle counts owned instances that run nothing.
func (t *tierTally) addIdle(m *model.Machine, from, until, instances float64) {
	t.Energy += float64(t.on.add(from, until, instances) * m.IdleWatts)
}

func (c *checker) measureInstance(instance *Instance, begin float64, tier *tierTally) {
	m := &c.platform.Machines[instance.Machine]
	instance.On, instance.Off = begin, c.report.Makespan
	if m.OnDemand() {
		instance.On, instance.Off = instance.Runs[0].Start-m.Boot, instance.Runs[len(instance.Runs)-1].Finish
	}
	instance.PaidUntil = max(instance.PaidUntil, instance.Off)
	for _, run := range instance.Runs {
		time := tier.busy.add(run.Start, run.Finish, 1)
		if instance.Busy += time; run.Aborted {
			c.report.Metrics.AbortedRuns++
			c.report.Metrics.LostSeconds += time
		} else {
			tier.Tasks++
			tier.work += float64(time * m.Speed)
		}
	}
	on := tier.on.add(instance.On, instance.Off, 1)
	for _, outage := range c.outagesOf(instance) {
		on += tier.on.add(max(instance.On, instance.stopsAt(outage.From)), min(instance.Off, outage.Until), -1)
	}
	instance.Utilisation = share(instance.Busy, on)
	instance.Energy = float64(instance.Busy*m.BusyWatts) + float64(max(0, on-instance.Busy)*m.IdleWatts)
	tier.Instances++
	tier.Busy += instance.Busy
	tier.Cost += instance.Cost
	tier.Energy += instance.Energy
}

func (c *checker) sumTiers(tiers []tierTally) {
	var busy, on, work float64
	for i := range tiers {
		busy, on, work = busy+tiers[i].Busy, on+tiers[i].on.total, work+tiers[i].work
	}
	metrics := &c.report.Metrics
	for i, tier := range tiers {
		if tier.present {
			tier.Tier.Tier, tier.Utilisation = model.Tier(i), share(tier.Busy, tier.on.total)
			c.report.Tiers = append(c.report.Tiers, tier.Tier)
			c.report.Energy += tier.Energy
			metrics.Tiers = append(metrics.Tiers, TierLoad{
				Tier: model.Tier(i).String(), Utilisation: tier.Utilisation, WorkShare: share(tier.work, work), Course: tier.busy.over(&tier.on),
			})
		}
	}
	c.report.Utilisation, metrics.FogShare = share(busy, on), share(tiers[model.Fog].work, work)
	metrics.CourseStart, metrics.CourseStep = tiers[0].on.start, tiers[0].on.step
}

func share(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return min(1, part/whole)
}
