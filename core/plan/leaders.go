package plan

import (
	"slices"

	"fogpath/core/model"
)

// leaders keeps the first few of the items offered to it: by the least key, then
// the least tie-break, then the earliest offered.
type leaders[T any] struct {
	list []leader[T]
	room int
	// last is the one to beat, with a key of +Inf while there is room.
	last standing
}

type leader[T any] struct {
	item T
	standing
}

type standing struct{ key, tieBreak float64 }

func (a standing) beats(b standing) bool {
	return model.Less(a.key, b.key) || (!model.Less(b.key, a.key) && model.Less(a.tieBreak, b.tieBreak))
}

func (l *leaders[T]) reset(room int) {
	l.list, l.room, l.last = l.list[:0], room, standing{model.Inf, model.Inf}
}

func (l *leaders[T]) offer(item T, s standing) {
	if !s.beats(l.last) {
		return
	}
	place := len(l.list)
	for place > 0 && s.beats(l.list[place-1].standing) {
		place--
	}
	if l.list = slices.Insert(l.list, place, leader[T]{item, s}); len(l.list) >= l.room {
		l.list, l.last = l.list[:l.room], l.list[l.room-1].standing
	}
}
