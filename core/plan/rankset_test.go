package plan

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
)

func TestARankSetGivesItsLeastFirst(t *testing.T) {
	const size = 10_000
	arbitrary.Check(t, func(t *rapid.T) {
		set, sorted := newRankSet(size), []int{}
		for _, number := range rapid.SliceOfN(rapid.IntRange(0, size-1), 50, 200).Draw(t, "numbers") {
			if at, held := slices.BinarySearch(sorted, number); !held && rapid.Bool().Draw(t, "add") {
				set.add(number)
				sorted = slices.Insert(sorted, at, number)
				continue
			}
			rank, found := set.takeBelow(number)
			if found != (len(sorted) > 0 && sorted[0] < number) || (found && rank != sorted[0]) {
				t.Fatalf("below %d of %v it gives %d, %v", number, sorted, rank, found)
			}
			if found {
				sorted = sorted[1:]
			}
		}
	})
}
