package model

// Cause is why an instance is out.
type Cause uint8

const (
	// NotJoined instances have been absent from the beginning.
	NotJoined Cause = iota
	// Left instances start nothing more, but finish the task that they are running.
	Left
	// Failed instances stop at once, and lose the task that they were running.
	Failed
)

// Outage is a time in which an instance takes no work.
type Outage struct {
	// Instance is None for all those of an unlimited machine.
	Machine, Instance int
	// Until is +Inf if it never returns.
	From, Until float64
	Cause       Cause
}
