package verify

import "fogpath/core/model"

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

// measureInstances gives utilisation and energy for each instance and tier.
func (c *checker) measureInstances() {
	begin := c.report.Makespan
	for _, workflow := range c.problem.Workflows {
		begin = min(begin, workflow.Arrival)
	}
	var tiers [model.Cloud + 1]struct {
		Tier
		on      float64
		present bool
	}
	used := make([]int, len(c.platform.Machines))
	for i := range c.report.Instances {
		instance := &c.report.Instances[i]
		m := &c.platform.Machines[instance.Machine]
		instance.measure(m, begin, c.report.Makespan)
		used[instance.Machine]++
		tier := &tiers[c.platform.Sites[m.Site].Tier]
		tier.Instances++
		tier.Tasks += len(instance.Runs)
		tier.Busy += instance.Busy
		tier.Cost += instance.Cost
		tier.Energy += instance.Energy
		tier.on += instance.Off - instance.On
	}
	for i := range c.platform.Machines {
		m := &c.platform.Machines[i]
		tier := &tiers[c.platform.Sites[m.Site].Tier]
		tier.present = true
		if !m.OnDemand() {
			idle := float64(float64(m.Count-used[i]) * (c.report.Makespan - begin))
			tier.on += idle
			tier.Energy += float64(idle * m.IdleWatts)
		}
	}
	var busy, on float64
	for i, tier := range tiers {
		if tier.present {
			tier.Tier.Tier, tier.Utilisation = model.Tier(i), share(tier.Busy, tier.on)
			c.report.Tiers = append(c.report.Tiers, tier.Tier)
			c.report.Energy += tier.Energy
			busy, on = busy+tier.Busy, on+tier.on
		}
	}
	c.report.Utilisation = share(busy, on)
}

func (instance *Instance) measure(m *model.Machine, begin, end float64) {
	instance.On, instance.Off = begin, end
	if m.OnDemand() {
		instance.On, instance.Off = instance.Runs[0].Start-m.Boot, instance.Runs[len(instance.Runs)-1].Finish
	}
	instance.PaidUntil = max(instance.PaidUntil, instance.Off)
	for _, run := range instance.Runs {
		instance.Busy += run.Finish - run.Start
	}
	on := instance.Off - instance.On
	instance.Utilisation = share(instance.Busy, on)
	instance.Energy = float64(instance.Busy*m.BusyWatts) + float64(max(0, on-instance.Busy)*m.IdleWatts)
}

func share(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return min(1, part/whole)
}
