package manual

import (
	"errors"
	"fmt"
	"slices"

	"fogpath/core/model"
)

// The moves say why when they are impossible. The board is then of no further use.

// Spot is a place on an instance: just after a task, just before one, or with
// neither wherever the task fits in time.
type Spot struct {
	Machine, Instance int
	After, Before     *Ref
}

// Place puts a task on an instance, and lets it start as soon as it can.
func (b *Board) Place(ref Ref, spot Spot) error {
	timing, err := b.Time()
	if err != nil {
		return err
	}
	spot.Instance = b.laneInstance(spot.Machine, spot.Instance)
	if err := errors.Join(b.checkInstance(spot.Machine, spot.Instance), b.checkFit(ref, spot.Machine)); err != nil {
		return err
	}
	if parent, missing := timing.MissingParent(ref); missing {
		return fmt.Errorf("%s needs the result of %s, so place %[2]s first", b.TaskName(ref), b.TaskName(parent))
	}
	b.TakeOff(ref)
	lane := b.lane(spot.Machine, spot.Instance)
	index := lane.indexOf(spot.Before)
	if after := lane.indexOf(spot.After); after != model.None {
		index = after + 1
	} else if index == model.None {
		index = b.fittingIndex(ref, lane, timing)
	}
	lane.Turns = slices.Insert(lane.Turns, index, Turn{Ref: ref})
	_, err = b.Time()
	return err
}

// MissingParent is a parent of the task that does not run yet.
func (t *Timing) MissingParent(ref Ref) (parent Ref, missing bool) {
	for _, arc := range t.board.problem.Workflows[ref.Workflow].Parents(ref.Task) {
		if parent = (Ref{Workflow: ref.Workflow, Task: arc.Task}); !t.At(parent).Placed() {
			return parent, true
		}
	}
	return parent, false
}

// fittingIndex is the end of the lane, or ahead of the first task there that
// starts later than this one did or that waits for it.
func (b *Board) fittingIndex(ref Ref, lane *Lane, before *Timing) int {
	graph, _ := b.precedence()
	follows := make([]bool, len(graph.Order))
	follows[b.number(ref)] = true
	for _, n := range graph.Order {
		for _, next := range graph.Children(n) {
			follows[next.Task] = follows[next.Task] || follows[n]
		}
	}
	was := before.At(ref)
	for i, turn := range lane.Turns {
		if follows[b.number(turn.Ref)] || (was.Placed() && before.At(turn.Ref).Start > was.Start) {
			return i
		}
	}
	return len(lane.Turns)
}

func (l *Lane) indexOf(ref *Ref) int {
	return slices.IndexFunc(l.Turns, func(turn Turn) bool { return ref != nil && turn.Ref == *ref })
}

// lane adds the instance's lane if there is none.
func (b *Board) lane(machine, instance int) *Lane {
	lane := &Lane{Machine: machine, Instance: instance}
	i, found := slices.BinarySearchFunc(b.Lanes, lane, compareLanes)
	if !found {
		b.Lanes = slices.Insert(b.Lanes, i, lane)
	}
	return b.Lanes[i]
}

func (b *Board) seatOf(ref Ref) (seat, error) {
	at := b.seats()[b.number(ref)]
	if at.lane == nil {
		return at, fmt.Errorf("%s is not placed yet", b.TaskName(ref))
	}
	return at, nil
}

// TakeOff removes a task. Those that need its result keep their places, and run
// again once it is back.
func (b *Board) TakeOff(ref Ref) {
	if at, err := b.seatOf(ref); err == nil {
		at.lane.Turns = slices.Delete(at.lane.Turns, at.index, at.index+1)
	}
}

// Shift swaps a task with the one before it (-1) or after it (1) in its lane.
func (b *Board) Shift(ref Ref, direction int) error {
	at, err := b.seatOf(ref)
	if err != nil {
		return err
	}
	turns, other := at.lane.Turns, at.index+direction
	switch {
	case b.machine(at.lane.Machine).Billing == model.Service:
		return fmt.Errorf("%s is a service: its tasks do not queue, so they have no order", b.LaneName(at.lane))
	case other < 0:
		return fmt.Errorf("%s is already the first on %s", b.TaskName(ref), b.LaneName(at.lane))
	case other >= len(turns):
		return fmt.Errorf("%s is already the last on %s", b.TaskName(ref), b.LaneName(at.lane))
	}
	turns[at.index], turns[other] = turns[other], Turn{Ref: ref}
	_, err = b.Time()
	return err
}

// Hold keeps a task from starting before a time. 0 releases it.
func (b *Board) Hold(ref Ref, until float64) error {
	at, err := b.seatOf(ref)
	if err = errors.Join(err, checkHold(until)); err != nil {
		return err
	}
	at.lane.Turns[at.index].NotBefore = until
	_, err = b.Time()
	return err
}

// ReleaseAll lets every task start as soon as it can.
func (b *Board) ReleaseAll() {
	for _, lane := range b.Lanes {
		for i := range lane.Turns {
			lane.Turns[i].NotBefore = 0
		}
	}
}

// Spare is the lowest instance of a machine that has no lane.
func (b *Board) Spare(machine int) (instance int, exists bool) {
	first, _ := slices.BinarySearchFunc(b.Lanes, &Lane{Machine: machine}, compareLanes)
	for _, lane := range b.Lanes[first:] {
		if lane.Machine != machine || lane.Instance != instance {
			break
		}
		instance++
	}
	return instance, b.checkInstance(machine, instance) == nil
}

// Lease adds an empty lane for another instance of a machine.
func (b *Board) Lease(machine int) error {
	instance, exists := b.Spare(machine)
	if !exists {
		return fmt.Errorf("there is no other instance of %s", b.machine(machine).ID)
	}
	b.lane(machine, instance)
	return nil
}

// Drop gives an instance up, and takes its tasks off.
func (b *Board) Drop(machine, instance int) {
	b.Lanes = slices.DeleteFunc(b.Lanes, func(lane *Lane) bool { return lane.Machine == machine && lane.Instance == instance })
}
