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
	entry, i := queueEntry{id, key}, len(q.entries)
	q.entries = append(q.entries, entry)
	for ; i > 0 && entry.before(q.entries[(i-1)/2]); i = (i - 1) / 2 {
		q.entries[i] = q.entries[(i-1)/2]
	}
	q.entries[i] = entry
}

// Pop removes and returns the first id.
func (q *Queue) Pop() int {
	first, n := q.entries[0].id, len(q.entries)-1
	moved, i := q.entries[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && q.entries[child+1].before(q.entries[child]) {
			child++
		}
		if !q.entries[child].before(moved) {
			break
		}
		q.entries[i], i = q.entries[child], child
	}
	q.entries[i] = moved
	q.entries = q.entries[:n]
	return first
}
