package scene

import (
	"slices"
	"sort"

	"fogpath/core/model"
	"fogpath/core/verify"
)

// spanIndex finds, among spans in order of start, the first that may still be
// under way. It holds the latest finish up to each.
type spanIndex []float64

func (x *spanIndex) add(finish float64) {
	if n := len(*x); n > 0 {
		finish = max(finish, (*x)[n-1])
	}
	*x = append(*x, finish)
}

// first is the first span that finishes after a time.
func (x *spanIndex) first(time float64) int {
	return sort.Search(len(*x), func(i int) bool { return (*x)[i] > time })
}

// ledger adds up a bill without going through the charges long settled.
type ledger struct {
	charges []verify.Charge
	open    spanIndex
	// settled[i] is the sum of the first i charges.
	settled []float64
}

func newLedger(charges []verify.Charge) *ledger {
	l := &ledger{charges: slices.Clone(charges), settled: make([]float64, len(charges)+1)}
	model.SortBy(l.charges, func(c verify.Charge) float64 { return c.Start })
	for i, charge := range l.charges {
		l.open.add(charge.Finish)
		l.settled[i+1] = l.settled[i] + charge.Amount
	}
	return l
}

func (s *subject) billBy(time float64) float64 {
	if s.ledger == nil {
		s.ledger = newLedger(s.Charges)
	}
	l := s.ledger
	i := l.open.first(time)
	bill := l.settled[i]
	for ; i < len(l.charges) && l.charges[i].Start <= time; i++ {
		bill += l.charges[i].DueBy(time)
	}
	return bill
}
