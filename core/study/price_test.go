package study

import (
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func TestPricesLieAboveTheFloor(t *testing.T) {
	s, problem, err := load(t, twoTasks).compile(trial{seed: 1})
	if err != nil || IsFree(problem) {
		t.Fatal(err)
	}
	floors := Floors(problem)
	if len(floors) < 8 || !floors[0].Impossible || floors[len(floors)-1].Deadline < 20 {
		t.Fatalf("the deadlines do not span the trade: %+v", floors)
	}
	for _, floor := range floors {
		price, err := PriceAt(s, problem, scenario.Algorithm{ID: "ic-pcp"}, floor.Deadline, func() bool { return true })
		switch {
		case err != nil:
			t.Fatal(err)
		case price.Missed != (floor.Deadline < 5) || floor.Impossible != price.Missed:
			t.Errorf("5 s is the least possible, but %+v at %+v", price, floor)
		case model.Less(price.Cost, floor.Cost) || (floor.Deadline >= 20 && price.Cost != 2):
			t.Errorf("%+v at %+v", price, floor)
		}
	}
}
