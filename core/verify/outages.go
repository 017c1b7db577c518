package verify

import (
	"slices"
	"sort"

	"fogpath/core/model"
)

func (c *checker) indexOutages() {
	c.outages = map[instanceKey][]model.Outage{}
	for _, outage := range c.platform.Outages {
		key := instanceKey{outage.Machine, outage.Instance}
		c.outages[key] = append(c.outages[key], outage)
	}
}

// outagesOf lists an instance's outages in order of time.
func (c *checker) outagesOf(instance *Instance) []model.Outage {
	if c.platform.Machines[instance.Machine].Count == model.Unlimited {
		return c.outages[instanceKey{instance.Machine, model.None}]
	}
	return c.outages[instanceKey{instance.Machine, instance.Index}]
}

// checkOutages makes sure that nothing starts on an instance that is out or
// booting again, that nothing outlasts a failure, and that only failures abort.
func (c *checker) checkOutages() {
	for i := range c.report.Instances {
		instance := &c.report.Instances[i]
		outages, boot := c.outagesOf(instance), c.platform.Machines[instance.Machine].Boot
		name := func() string { return c.platform.InstanceName(instance.Machine, instance.Index) }
		for _, run := range instance.Runs {
			for len(outages) > 0 && !before(run.Start, outages[0].Until+boot) && before(outages[0].From, run.Start) {
				outages = outages[1:]
			}
			begun := outages[:sort.Search(len(outages), func(i int) bool { return before(run.Finish, outages[i].From) })]
			for _, outage := range begun {
				startsInside := outage.Cause == model.NotJoined || (!model.Less(run.Start, outage.From) && model.Less(outage.From, run.Finish))
				switch {
				case !before(run.Start, outage.Until+boot) && startsInside:
				case startsInside:
					c.violation("%s starts at %v s on %s, which is out from %s until %s", c.name(run.TaskRef), run.Start, name(), model.Seconds(outage.From), model.Seconds(outage.Until+boot))
				case outage.Cause == model.Failed && before(outage.From, run.Finish):
					c.violation("%s runs until %v s on %s, which fails at %v s", c.name(run.TaskRef), run.Finish, name(), outage.From)
				}
			}
			if run.Aborted && !slices.ContainsFunc(begun, func(o model.Outage) bool { return o.Cause == model.Failed && !before(o.From, run.Finish) }) {
				c.violation("%s is aborted at %v s, but %s does not fail then", c.name(run.TaskRef), run.Finish, name())
			}
		}
	}
}

// stopsAt is when an instance that goes out at a time has ended the run that it was in.
func (instance *Instance) stopsAt(time float64) float64 {
	started := sort.Search(len(instance.Runs), func(i int) bool { return instance.Runs[i].Start >= time })
	if started == 0 {
		return time
	}
	return max(time, instance.Runs[started-1].Finish)
}
