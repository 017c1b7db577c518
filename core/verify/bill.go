package verify

import (
	"math"
	"slices"

	"fogpath/core/model"
)

// bill prices every instance and transfer, and shares the sum among the workflows.
func (c *checker) bill() {
	c.report.Charges = slices.Grow(c.report.Charges, c.mostCharges())
	for i := range c.report.Instances {
		instance := &c.report.Instances[i]
		if m := &c.platform.Machines[instance.Machine]; m.Billing == model.Lease {
			c.billLease(instance, m)
		} else {
			c.billRuns(instance, m)
		}
		c.report.Cost += instance.Cost
	}
	if c.report.TransferCost > 0 {
		for transfer := range c.report.Transfers() {
			c.report.Workflows[transfer.Workflow].Cost += transfer.Cost
			c.charge(Charge{Start: transfer.Start, Finish: transfer.Finish, Amount: transfer.Cost})
		}
	}
	c.report.Cost += c.report.TransferCost
	for w, workflow := range c.problem.Workflows {
		measured := &c.report.Workflows[w]
		measured.OverBudget = measured.Cost > float64(workflow.Budget*(1+1e-12))+model.Epsilon
	}
}

// mostCharges spares the list from growing, unless services have only their tasks' own prices.
func (c *checker) mostCharges() (count int) {
	for i := range c.report.Instances {
		instance := &c.report.Instances[i]
		switch m := &c.platform.Machines[instance.Machine]; {
		case m.Price == 0:
		case m.Billing == model.Lease:
			count++
		default:
			count += len(instance.Runs)
		}
	}
	if c.report.TransferCost > 0 {
		count += c.report.TransferCount
	}
	return count
}

func (c *checker) charge(charge Charge) {
	if charge.Amount > 0 {
		c.report.Charges = append(c.report.Charges, charge)
	}
}

func startedIntervals(span float64, m *model.Machine) float64 {
	return max(0, math.Ceil(span/m.Interval-model.Epsilon))
}

// billLease charges each workflow, in order of arrival, for the intervals that it adds.
func (c *checker) billLease(instance *Instance, m *model.Machine) {
	if m.Price == 0 {
		return
	}
	runs := instance.Runs
	if len(c.problem.Workflows) > 1 {
		runs = slices.Clone(runs)
		model.SortBy(runs, func(r Run) float64 { return float64(r.Workflow) })
		model.SortBy(runs, func(r Run) float64 { return c.problem.Workflows[r.Workflow].Arrival })
	}
	first, last, paid := model.Inf, 0.0, 0.0
	for _, run := range runs {
		first, last = min(first, run.Start), max(last, run.Finish)
		intervals := max(1, startedIntervals(last-first+m.Boot, m))
		c.report.Workflows[run.Workflow].Cost += float64(m.Price * (intervals - paid))
		paid = intervals
	}
	instance.Cost = float64(m.Price * paid)
	instance.PaidUntil = first - m.Boot + float64(paid*m.Interval)
	c.charge(Charge{Start: first - m.Boot, Finish: instance.PaidUntil, Amount: instance.Cost, Instalments: paid})
}

func (c *checker) billRuns(instance *Instance, m *model.Machine) {
	for _, run := range instance.Runs {
		task := &c.problem.Workflows[run.Workflow].Tasks[run.Task]
		// The stated time, where finish less start would carry the clock's rounding.
		time := c.platform.RunTime(task, instance.Machine)
		if run.Aborted {
			time = run.Finish - run.Start
		}
		charge := Charge{Start: run.Start, Finish: run.Finish, Amount: m.Price * time / m.Interval}
		if m.Billing == model.Service {
			own, priced := task.Costs.Get(instance.Machine)
			if charge.Amount, charge.Instalments = own, 1; !priced {
				charge.Amount = float64(m.Price * startedIntervals(time, m))
			}
		}
		instance.Cost += charge.Amount
		c.report.Workflows[run.Workflow].Cost += charge.Amount
		c.charge(charge)
	}
}
