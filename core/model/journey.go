package model

// Stage is a kind of step in a workflow's journey.
type Stage uint8

// A journey begins with Arrived. Its last Committed or GivenUp is its end.
const (
	// Arrived: it appears at Site, its origin, and waits there to be dispatched.
	Arrived Stage = iota
	// Batched: its batch has closed, and it sets out. Ratio is its CP/CPA.
	Batched
	// Refused: Site did not take it.
	Refused
	// Queued: it waits at Site in the queue of its Class. Ratio is its demand.
	Queued
	// Committed: its tasks are booked at Site or, with None, over the whole platform.
	Committed
	// Disturbed: a machine at Site left or failed, and it must be planned again.
	Disturbed
	// Held: no machine that is up can run it, so it waits for one to join.
	Held
	// GivenUp: it is dropped, at Site or, with None, wherever it last was.
	GivenUp
)

// Class is one of a cloud site's three queues.
type Class uint8

// The classes, in the order that they are served.
const (
	High Class = iota
	Medium
	Low
)

var classNames = []string{"high", "medium", "low"}

func (c Class) String() string { return classNames[c] }

// Hop is one step of a journey. Deciding takes no time, so hops often share a Time.
type Hop struct {
	Time  float64
	Stage Stage
	Class Class
	// Site is None where no one site is meant.
	Site  int
	Ratio float64
	// Reason is a label of a few words for Refused, Disturbed, Held and GivenUp.
	Reason string
}

// AbortedRun is a run that a failure cut short: its Finish is the failure's time.
type AbortedRun struct {
	Task int
	Placement
}

// CriticalPaths is the critical path that CPEA saw at each of its decisions.
// Paths that end alike share their links, so there are about as many links as tasks.
type CriticalPaths struct {
	Decisions []PathDecision
	Links     []PathLink
}

// PathDecision is one reservation: that of the first task of a path.
type PathDecision struct {
	// Time is when it was decided; Length is the path's sum of critical values.
	Time, Length float64
	// First indexes Links.
	First int32
}

// PathLink is a task on a path. Next indexes Links, or is None at the end.
type PathLink struct{ Task, Next int32 }

// Path lists the tasks of one decision's path, in order.
func (c *CriticalPaths) Path(decision int) []int {
	var tasks []int
	for link := c.Decisions[decision].First; link != None; link = c.Links[link].Next {
		tasks = append(tasks, int(c.Links[link].Task))
	}
	return tasks
}
