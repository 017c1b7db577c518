package pack

// journal holds what a move has changed, so that it can be taken back.
type journal struct {
	seats  []was[seat]
	starts []was[float64]
	leases []was[lease]
	// fees is the change in all that is not rent.
	fees float64
}

type was[T any] struct {
	index int
	value T
}

func (a *Annealer) edit(t int) *seat {
	a.seats = append(a.seats, was[seat]{t, a.tasks[t].seat})
	return &a.tasks[t].seat
}

func (a *Annealer) setStart(t int, start float64) {
	a.starts = append(a.starts, was[float64]{t, a.tasks[t].start})
	a.tasks[t].start = start
}

// rewind takes back all but the first so many changes of start.
func (a *Annealer) rewind(keep int) {
	for i := len(a.starts) - 1; i >= keep; i-- {
		a.tasks[a.starts[i].index].start = a.starts[i].value
	}
	a.starts = a.starts[:keep]
}

func (a *Annealer) undo() {
	a.rewind(0)
	for i := len(a.seats) - 1; i >= 0; i-- {
		a.tasks[a.seats[i].index].seat = a.seats[i].value
	}
	for i := range a.leases {
		a.hosts[a.leases[i].index].lease = a.leases[i].value
	}
}

func (a *Annealer) forget() {
	a.seats, a.starts, a.leases, a.fees = a.seats[:0], a.starts[:0], a.leases[:0], 0
}
