package plan

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
)

// A list of busy times that loses its order books the second task on top of the first.
func TestGapInsertionNeverDoubleBooks(t *testing.T) {
	var c Calendar
	c.Book(0, 2)
	c.Book(10, 12)
	x := c.Earliest(4, 2)
	c.Book(x, x+2)
	if y := c.Earliest(0, 8); x != 4 || y != 12 {
		t.Errorf("the tasks start at %v and %v, not 4 and 12", x, y)
	}
}

func TestCalendarEqualsTryingEveryStart(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		var c Calendar
		var booked [][2]float64
		for range 40 {
			if len(booked) > 0 && rapid.IntRange(0, 4).Draw(t, "cancel") == 0 {
				i := rapid.IntRange(0, len(booked)-1).Draw(t, "which")
				c.Cancel(booked[i][0], booked[i][1])
				booked = slices.Delete(booked, i, i+1)
			}
			ready, length := float64(rapid.IntRange(0, 90).Draw(t, "ready")), float64(rapid.IntRange(0, 7).Draw(t, "length"))
			want := ready
			for slices.ContainsFunc(booked, func(b [2]float64) bool { return want < b[1] && b[0] < want+length }) {
				want++
			}
			if got := c.Earliest(ready, length); got != want {
				t.Fatalf("%v s from %v starts at %v, not %v, among %v", length, ready, got, want, booked)
			}
			c.Book(want, want+length)
			booked = append(booked, [2]float64{want, want + length})
		}
	})
}

func TestQueuePopsByKeyThenID(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		keys := rapid.SliceOf(rapid.IntRange(0, 5)).Draw(t, "keys")
		var q Queue
		for id, key := range keys {
			q.Push(id, float64(key))
		}
		want := model.Indexes(len(keys))
		slices.SortStableFunc(want, func(a, b int) int { return keys[a] - keys[b] })
		for _, id := range want {
			if got := q.Pop(); got != id {
				t.Fatalf("popped %d, not %d", got, id)
			}
		}
	})
}
