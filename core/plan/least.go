package plan

import (
	"slices"

	"fogpath/core/model"
)

// standing orders candidates by the least key, then the least tie-break.
type standing struct{ key, tieBreak float64 }

func (a standing) beats(b standing) bool {
	return !model.Less(b.key, a.key) && (model.Less(a.key, b.key) || model.Less(a.tieBreak, b.tieBreak))
}

// Contest finds the first candidate with the least key, then the least
// tie-break. It is for loops over all instances, where Least's calls add up.
type Contest struct {
	// Winner is model.None while every key has been +Inf.
	Winner int
	least  standing
}

// NewContest has no candidates yet.
func NewContest() Contest { return Contest{model.None, standing{model.Inf, -model.Inf}} }

// Enter adds a candidate.
func (c *Contest) Enter(i int, key, tieBreak float64) {
	if s := (standing{key, tieBreak}); s.beats(c.least) {
		c.Winner, c.least = i, s
	}
}

// Admits reports whether such a candidate would take the lead.
func (c *Contest) Admits(key, tieBreak float64) bool { return standing{key, tieBreak}.beats(c.least) }

// Least is the Winner of a Contest among some candidates.
func Least(count int, keys func(i int) (key, tieBreak float64)) int {
	contest := NewContest()
	for i := range count {
		key, tieBreak := keys(i)
		contest.Enter(i, key, tieBreak)
	}
	return contest.Winner
}

// leaders keeps the first few of the candidates offered to it: by the least key, then
// the least tie-break, then the earliest offered.
type leaders struct {
	list []leader
	room int
	// last is the one to beat, with a key of +Inf while there is room.
	last standing
}

type leader struct {
	index int
	standing
}

func (l *leaders) reset(room int) {
	l.list, l.room, l.last = l.list[:0], room, standing{model.Inf, -model.Inf}
}

func (l *leaders) offer(index int, s standing) {
	if !s.beats(l.last) {
		return
	}
	place := len(l.list)
	for place > 0 && s.beats(l.list[place-1].standing) {
		place--
	}
	if l.list = slices.Insert(l.list, place, leader{index, s}); len(l.list) >= l.room {
		l.list, l.last = l.list[:l.room], l.list[l.room-1].standing
	}
}
