package sim_test

import (
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t testing.TB, text string) *model.Problem {
	t.Helper()
	_, problem, err := scenario.Load([]byte(text))
	must(t, err)
	return problem
}

func samePlacement(a, b model.Placement) bool {
	return a.Machine == b.Machine && a.Instance == b.Instance && model.Compare(a.Start, b.Start) == 0 && model.Compare(a.Finish, b.Finish) == 0
}
