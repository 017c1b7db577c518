package model

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortByAgreesWithAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	awkward := []float64{0, math.Copysign(0, -1), Inf, -Inf, 1, -1, math.SmallestNonzeroFloat64, math.MaxFloat64}
	for _, n := range []int{0, 1, radixFrom - 1, radixFrom, 5000} {
		keys := make([]float64, n)
		for i := range keys {
			if keys[i] = random.NormFloat64(); random.IntN(2) == 0 {
				keys[i] = awkward[random.IntN(len(awkward))]
			}
		}
		got, want := Indexes(n), Indexes(n)
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
		for _, state := range []string{"shuffled", "sorted"} {
			if SortBy(got, func(i int) float64 { return keys[i] }); !slices.Equal(got, want) {
				t.Errorf("%d %s keys are put in the wrong order", n, state)
			}
		}
	}
}
