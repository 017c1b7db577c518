// Package view flattens a checked schedule into the arrays that a picture is
// drawn from. The engine builds and encodes a view; the canvas decodes it.
package view

import (
	"fogpath/core/model"
	"fogpath/core/verify"
)

// View is everything that the picture shows of one result. Tasks are numbered
// across all workflows, and an absent index is model.None.
type View struct {
	// Title names the result, usually by its algorithm.
	Title          string
	Makespan, Cost float64
	Workflows      []Workflow
	Kinds          []string
	Tasks          []Task
	Edges          []Edge
	// Sites run from cloud to device; Machines follow their sites, and Rows
	// their machines.
	Sites     []Site
	Machines  []Machine
	Rows      []Row
	Links     []Link
	Transfers []Transfer
	Charges   []verify.Charge
	// Loads run from cloud to device. Entry i of a Course is for the CourseStep
	// seconds from CourseStart + i*CourseStep.
	Loads                   []Load
	CourseStart, CourseStep float64
}

// Load is a tier's utilisation, over the whole run and over time.
type Load struct {
	Tier        model.Tier
	Utilisation float64
	Course      []float64
}

// Workflow is one task graph and how it ended.
type Workflow struct {
	ID string
	// Its tasks are First to First+Count-1.
	First, Count              int
	Arrival, Deadline, Finish float64
	Late                      bool
	// Dropped is why it was given up, or empty.
	Dropped string
	Origin  int
	// Chain is the schedule's critical path, first task to last.
	Chain []int
	// Journey is never empty, and each of its hops has a site if one can be named.
	Journey []model.Hop
	// Paths number the tasks from First.
	Paths model.CriticalPaths
}

// Task is a node of the graph and a bar of the timeline.
type Task struct {
	ID             string
	Workflow, Kind int
	// Layer and Across are its place in the layout of its workflow.
	Layer  int
	Across float64
	// A pinned task is drawn At a spot instead.
	Pinned bool
	At     model.Spot
	Slot
	// Ready is when the last of its data has arrived.
	Ready float64
}

// Slot is a span of time on a row. Row is model.None for a task that does not run.
type Slot struct {
	Row           int
	Start, Finish float64
}

// Edge joins two tasks.
type Edge struct{ From, To int }

// Site is a place that holds machines.
type Site struct {
	ID   string
	Tier model.Tier
}

// Machine is a type of machine.
type Machine struct {
	ID                           string
	Site, Count                  int
	Billing                      model.Billing
	OnDemand                     bool
	Speed, Price, Interval, Boot float64
}

// InstanceName is one of its instances as people read it.
func (m *Machine) InstanceName(instance int) string {
	alone := model.Platform{Machines: []model.Machine{{ID: m.ID, Count: m.Count, Billing: m.Billing}}}
	return alone.InstanceName(0, instance)
}

// Row is an instance. A service has an instance for each task, so its tasks
// are packed into as few rows as hold them.
type Row struct {
	Name              string
	Machine, Instance int
	// On, Off and PaidUntil are as in verify.Instance.
	On, Off, PaidUntil float64
	Utilisation, Cost  float64
	// Echo repeats the instance above, for a ghost that would cover something there.
	Echo bool
	// Lost and Outages are in order of time.
	Lost    []LostRun
	Outages []Outage
}

// LostRun is a run of a task that a failure cut short.
type LostRun struct {
	Task          int
	Start, Finish float64
}

// Outage is a time in which an instance takes no work. Until may be +Inf.
type Outage struct {
	From, Until float64
	Cause       model.Cause
}

// Link joins two sites. From is the lower index.
type Link struct {
	From, To           int
	Bandwidth, Latency float64
	// Uplink says that it is a quickest way between two tiers.
	Uplink bool
}

// Transfer is data on its way to a task. From is model.None for an input.
type Transfer struct {
	From, To, FromSite, ToSite int
	Start, Finish, Data        float64
}

// Step is one decision of an algorithm, drawn in place of a view's schedule.
// It has rows of its own, as candidates need not be in the final schedule.
type Step struct {
	Workflow int
	// Time is when it was taken, and Hops how much of the workflow's journey was made by then.
	Time float64
	Hops int
	Rows []Row
	// Slots is the partial schedule, with an entry for each task.
	Slots []Slot
	// Current is the task, or the path in order, that the step is about.
	Current []int
	Ghosts  []Ghost
}

// Ghost is a place that the current tasks could have gone.
type Ghost struct {
	Slot
	Chosen  bool
	Verdict string
}
