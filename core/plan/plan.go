// Package plan holds what the algorithms share: calendars, candidate slots,
// estimates, ranks, time windows and the record of decisions.
package plan

import (
	"fmt"
	"slices"

	"fogpath/core/model"
)

// Plan is one workflow being placed on a fleet, around what is booked there.
type Plan struct {
	*model.Workflow
	Platform *model.Platform
	Fleet    *Fleet
	// Machines are those that the plan may use. Each task fits at least one.
	Machines []int
	// Now is the earliest that anything can start.
	Now float64
	// Due is when the dispatcher needs it finished, or +Inf. It refuses a later
	// plan, so a planner that sees itself overrun may stop with Overdue.
	Due float64
	// Sources has, for each task of a workflow that is planned again, the data
	// from its parents that stay where they are. Otherwise it is nil.
	Sources [][]Source
	// Paths is for a planner that follows the critical path.
	Paths model.CriticalPaths
	// Slots has each task's place; the Instance is nil until it is placed.
	Slots []Slot
	// Notes are for the reader of the result.
	Notes []string
	// Trace is nil unless decisions are to be explained.
	Trace *Recorder

	estimates *Estimates
	// turn is a machine's place in Machines, from 1, or 0 if it is not there.
	turn       []int32
	arrivals   []arrival
	search     int
	candidates []Slot
	fresh      []*Instance
	costs      []float64
	offers     offers
	shortlist  Shortlist
	extremes   machineRange
}

// Slot is a time on an instance.
type Slot struct {
	Instance      *Instance
	Start, Finish float64
}

// Source is data that a task outside the plan makes in a slot.
type Source struct {
	Slot
	Data float64
}

// Placement is the slot as a schedule holds it.
func (s Slot) Placement() model.Placement {
	if s.Instance == nil {
		return model.Unplaced
	}
	return model.Placement{Machine: s.Instance.Machine, Instance: s.Instance.Index, Start: s.Start, Finish: s.Finish}
}

// New starts a plan for a workflow, on some of the fleet's machines, from a time on.
func New(fleet *Fleet, workflow *model.Workflow, machines []int, now float64) *Plan {
	p := &Plan{
		Workflow: workflow, Platform: fleet.Platform, Fleet: fleet, Machines: machines, Now: now, Due: model.Inf,
		Slots:    make([]Slot, len(workflow.Tasks)),
		turn:     make([]int32, len(fleet.Platform.Machines)),
		arrivals: make([]arrival, len(fleet.Platform.Sites)),
	}
	for i, m := range machines {
		p.turn[m] = int32(i + 1)
	}
	p.extremes = p.measureMachines()
	fleet.journal = slices.Grow(fleet.journal, len(workflow.Tasks)+len(machines))
	return p
}

func (p *Plan) usable(machine int) bool { return p.turn[machine] > 0 }

// RunTime is a task's time on a machine, or +Inf where it cannot run.
func (p *Plan) RunTime(t, machine int) float64 { return p.Platform.RunTime(&p.Tasks[t], machine) }

// MeanLink is the link that Estimates.Transfer stands for, at the cost of O(sites²) alone.
func (p *Plan) MeanLink() model.Link {
	latency, secondsPerMB := p.meanLink()
	return model.Link{Latency: latency, Bandwidth: 1 / secondsPerMB}
}

// Placed reports whether a task has its slot.
func (p *Plan) Placed(t int) bool { return p.Slots[t].Instance != nil }

// Place books a slot for a task.
func (p *Plan) Place(t int, slot Slot) {
	p.Fleet.Book(slot)
	p.Slots[t] = slot
	p.Trace.Move(t, slot)
}

// Finish is the last finish of the tasks placed so far.
func (p *Plan) Finish() float64 {
	finish := p.Now
	for _, slot := range p.Slots {
		finish = max(finish, slot.Finish)
	}
	return finish
}

// Try runs a trial on the plan without tracing it, then takes back all that it placed.
func (p *Plan) Try(trial func()) {
	mark, slots, recorder := p.Fleet.Mark(), slices.Clone(p.Slots), p.Trace
	p.Trace = nil
	trial()
	p.Fleet.Rollback(mark)
	p.Slots, p.Trace = slots, recorder
}

// Note adds a sentence for the reader of the result, once.
func (p *Plan) Note(sentence string) {
	if !slices.Contains(p.Notes, sentence) {
		p.Notes = append(p.Notes, sentence)
	}
}

// Lack says, in one sentence, what a valid scenario lacks for an algorithm.
type Lack string

func (l Lack) Error() string { return string(l) }

// Lacks returns a Lack.
func Lacks(format string, args ...any) error { return Lack(fmt.Sprintf(format, args...)) }

// Overdue says that a plan cannot finish by its Due time, but this much later at best.
type Overdue float64

func (o Overdue) Error() string {
	return "it would finish at least " + model.Seconds(float64(o)) + " too late"
}
