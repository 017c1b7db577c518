// Package verify checks, bills and measures any schedule. It shares no
// placement code with the algorithms, so it can catch their mistakes.
package verify

import (
	"math"

	"fogpath/core/model"
)

// Report is what a valid schedule comes to.
type Report struct {
	// Makespan is the last finish.
	Makespan float64
	// Cost is the whole bill, TransferCost included.
	Cost, TransferCost float64
	// DataMoved is the MB that left an instance or an origin; Energy is in joules.
	DataMoved, Energy float64
	// Utilisation is busy time over time switched on, for all instances.
	Utilisation float64
	Workflows   []Workflow
	// Instances are those that run something, by machine and then index. A
	// service has one for each task that buys it.
	Instances []Instance
	// Tiers are those that have machines, from device to cloud.
	Tiers         []Tier
	TransferCount int
	Charges       []Charge
	Metrics       Metrics

	checked subject
}

// Status is how a workflow ended.
type Status string

// A workflow without a deadline is on time.
const (
	OnTime  Status = "on-time"
	Late    Status = "late"
	Dropped Status = "dropped"
)

// Workflow measures one workflow.
type Workflow struct {
	Status Status
	// Response is the finish less the arrival. Slack is the deadline less the
	// finish: negative when late, +Inf without a deadline.
	Finish, Response, Slack float64
	// Waiting is the time from its arrival until it was first given machines.
	Waiting float64
	// Cost is what it adds to the bill of the workflows that arrived before it.
	Cost       float64
	OverBudget bool
	// Chain is the schedule's critical path: the tasks, first to last, each of
	// which waited for the one before, for its data or for its instance.
	Chain []TaskRef
}

// TaskRef names a task in a problem.
type TaskRef struct{ Workflow, Task int }

// Run is one task's time on an instance.
type Run struct {
	TaskRef
	Start, Finish float64
	// Aborted says that a failure cut it short.
	Aborted bool
}

// Instance measures one instance.
type Instance struct {
	Machine, Index int
	// Runs are in order of time.
	Runs []Run
	// On and Off bound the time that it is switched on: its lease, boot
	// included, if it is hired on demand, and otherwise the whole run.
	On, Off float64
	// PaidUntil ends the last paid interval of a priced lease; otherwise it is Off.
	PaidUntil                       float64
	Busy, Utilisation, Cost, Energy float64
}

// Tier sums the instances of one tier. Owned instances that run nothing count
// towards its utilisation and energy.
type Tier struct {
	Tier                            model.Tier
	Instances, Tasks                int
	Busy, Utilisation, Cost, Energy float64
}

// Charge is a part of the bill, and when it falls due.
type Charge struct {
	Start, Finish, Amount float64
	// Instalments, if not 0, is the number of equal payments, each due as its
	// part of the span begins. Otherwise the amount accrues evenly.
	Instalments float64
}

// DueBy is how much of the charge has fallen due by a time.
func (c Charge) DueBy(time float64) float64 {
	switch {
	case time < c.Start:
		return 0
	case time >= c.Finish:
		return c.Amount
	}
	share := (time - c.Start) / (c.Finish - c.Start)
	if c.Instalments > 0 {
		share = min(c.Instalments, math.Floor(share*c.Instalments)+1) / c.Instalments
	}
	return c.Amount * share
}
