package plan

import "fogpath/core/model"

// Queue is a binary heap of ids: the least key first, and among keys equal
// within the tolerance the lowest id. container/heap would box every entry.
type Queue struct {
	entries []queueEntry
}

type queueEntry struct {
	id  int
	key float64
}

func (a queueEntry) before(b queueEntry) bool {
	return model.Less(a.key, b.key) || (a.id < b.id && !model.Less(b.key, a.key))
}

// Len is the number of ids waiting.
func (q *Queue) Len() int { return len(q.entries) }

// Clear empties the queue and keeps its memory.
func (q *Queue) Clear() { q.entries = q.entries[:0] }

// Peek is the id that Pop would return.
func (q *Queue) Peek() int { return q.entries[0].id }

// Push adds an id.
func (q *Queue) Push(id int, key float64) {
	q.entries = append(q.entries, queueEntry{})
	q.fill(len(q.entries)-1, queueEntry{id, key})
}

// fill puts an entry in a hole at the bottom, or as far above it as it belongs.
func (q *Queue) fill(i int, entry queueEntry) {
	entries := q.entries
	for ; i > 0 && entry.before(entries[(i-1)>>1]); i = (i - 1) >> 1 {
		entries[i] = entries[(i-1)>>1]
	}
	entries[i] = entry
}

// Pop removes and returns the first id.
func (q *Queue) Pop() int {
	first, last := q.entries[0].id, q.entries[len(q.entries)-1]
	entries, i := q.entries[:len(q.entries)-1], 0
	// The last entry belongs near the bottom, so the hole goes all the way down before it is filled.
	for right := 2; right < len(entries); right = 2*i + 2 {
		child, entry := right-1, entries[right-1]
		if other := entries[right]; other.before(entry) {
			child, entry = right, other
		}
		entries[i], i = entry, child
	}
	if only := 2*i + 1; only < len(entries) {
		entries[i], i = entries[only], only
	}
	q.fill(i, last)
	q.entries = entries
	return first
}
