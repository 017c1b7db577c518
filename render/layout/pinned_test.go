package layout

import (
	"math"
	"testing"
)

func TestOnlyCellsSideBySideLimitTheWidth(t *testing.T) {
	centres := []Point{{X: 0, Y: 0}, {X: 30, Y: 20}, {X: 100, Y: 0}}
	for height, want := range map[float64]float64{10: 100, 25: 30} {
		if got := Widest(centres, height); got != want {
			t.Errorf("cells %v high can be %v wide, want %v", height, got, want)
		}
	}
}

func TestAVacancyIsTheNearestFreePointOrElseTheRoomiest(t *testing.T) {
	bounds, taken := Block{Max: Point{X: 96, Y: 48}}, []Point{{X: 40, Y: 20}}
	for _, c := range []struct{ wanted, pitch, want Point }{
		{Point{X: 80, Y: 20}, Point{X: 20, Y: 10}, Point{X: 80, Y: 20}},
		{Point{X: 200, Y: -5}, Point{X: 20, Y: 10}, Point{X: 96, Y: 0}},
		{Point{X: 44, Y: 23}, Point{X: 20, Y: 10}, Point{X: 44, Y: 30}},
		{Point{X: 40, Y: 20}, Point{X: 100, Y: 100}, Point{X: 96, Y: 20}},
	} {
		if got := Vacancy(taken, c.wanted, c.pitch, bounds); math.Hypot(got.X-c.want.X, got.Y-c.want.Y) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
