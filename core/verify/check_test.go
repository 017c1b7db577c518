package verify_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// Machines: 0 gateway, 1 vm, 2 api. Tasks: 0 a, 1 b, 2 c, 3 d.
const threeBillings = `{"workflows":[{"id":"w","arrival":1,"deadline":30,"budget":20,"origin":"street","tasks":[
	{"id":"a","work":4,"input":20,"only":["fog","vm"]},{"id":"b","work":8,"memory":200},{"id":"c","times":{"api":3,"gateway":1},"costs":{"api":7}},{"id":"d","work":4,"disk":50}],
	"edges":[{"from":"a","to":"b","data":1000},{"from":"a","to":"c"},{"from":"b","to":"d","data":5}]}],
"platform":{"bandwidth":500,"sites":[{"id":"street","tier":"device"},{"id":"cabinet","tier":"fog"},{"id":"east","tier":"cloud"}],
	"links":[{"from":"device","to":"fog","bandwidth":10},{"from":"device","to":"cloud","bandwidth":20},{"from":"fog","to":"cloud","latency":1,"price":0.1}],
	"machines":[{"id":"gateway","site":"cabinet","count":2,"memory":100,"disk":10,"billing":"usage","price":1,"interval":8,"busyWatts":10,"idleWatts":2},
		{"id":"vm","site":"east","speed":2,"count":"unlimited","price":5,"interval":10,"boot":2,"busyWatts":100,"idleWatts":50},
		{"id":"api","site":"east","billing":"service","price":1}]}}`

func place(machine, instance int, start, finish float64) model.Placement {
	return model.Placement{Machine: machine, Instance: instance, Start: start, Finish: finish}
}

func checkPlacements(t *testing.T, text string, placements ...model.Placement) (*verify.Report, error) {
	t.Helper()
	_, problem, err := scenario.Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	schedule := model.NewSchedule(problem)
	for w := range schedule.Workflows {
		placements = placements[copy(schedule.Workflows[w].Placements, placements):]
	}
	return verify.Check(problem, schedule)
}

func sound() []model.Placement {
	return []model.Placement{place(0, 0, 3, 7), place(1, 0, 10, 14), place(2, 0, 8, 11), place(1, 0, 18, 20)}
}

func wantFigures(t *testing.T, report *verify.Report, err error, figures func(*verify.Report) map[string][2]float64) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for name, pair := range figures(report) {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s is %v, not %v", name, pair[0], pair[1])
		}
	}
}

func TestFiguresWorkedByHand(t *testing.T) {
	report, err := checkPlacements(t, threeBillings, sound()...)
	wantFigures(t, report, err, func(r *verify.Report) map[string][2]float64 {
		dueBy := func(time float64) (due float64) {
			for _, charge := range r.Charges {
				due += charge.DueBy(time)
			}
			return due
		}
		return map[string][2]float64{
			"makespan":                   {r.Makespan, 20},
			"response":                   {r.Workflows[0].Response, 19},
			"slack":                      {r.Workflows[0].Slack, 11},
			"usage":                      {r.Instances[0].Cost, 0.5},
			"a lease from 8 to 20":       {r.Instances[1].Cost, 10},
			"its paid time":              {r.Instances[1].PaidUntil, 28},
			"the service":                {r.Instances[2].Cost, 7},
			"1 GB, paid once":            {r.TransferCost, 0.1},
			"cost":                       {r.Cost, 17.6},
			"the workflow's cost":        {r.Workflows[0].Cost, 17.6},
			"due half way through a":     {dueBy(5), 0.25},
			"due in the first interval":  {dueBy(17), 12.6},
			"due in the second interval": {dueBy(18), 17.6},
			"data moved":                 {r.DataMoved, 1020},
			"the lease's utilisation":    {r.Instances[1].Utilisation, 0.5},
			"two gateways' utilisation":  {r.Tiers[0].Utilisation, 4.0 / 38},
			"energy":                     {r.Energy, 4*10 + 34*2 + 6*100 + 6*50},
		}
	})
}

func TestEachKindOfBrokenSchedule(t *testing.T) {
	for _, c := range []struct {
		task int
		at   model.Placement
		says string
	}{
		{3, model.Unplaced, `"d" is not placed`},
		{0, place(9, 0, 3, 7), "machine that does not exist"},
		{0, place(0, 2, 3, 7), `instance 2 of "gateway", which does not exist`},
		{0, place(0, -1, 3, 7), "does not exist"},
		{1, place(0, 1, 10, 18), "needs 200 MB of memory"},
		{3, place(0, 1, 18, 22), "needs 50 MB of disk"},
		{0, place(2, 0, 3, 7), `"only" does not allow`},
		{2, place(1, 1, 8, 11), `has no run time on "vm"`},
		{0, place(0, 0, 3, 6), "but takes 4 s"},
		{3, place(1, 0, 18, 25), "but takes 2 s"},
		{0, place(0, 0, math.NaN(), 7), "not a finite number"},
		{0, place(0, 0, 0, 4), "before its workflow arrives"},
		{0, place(0, 0, 2, 6), "before its input arrives at 3 s"},
		{1, place(1, 0, 9, 13), `before the data from "a" is there at 10 s`},
		{2, place(2, 0, 7, 10), `before the data from "a" is there at 8 s`},
		{3, place(1, 1, 14, 16), `before the data from "b"`},
		{3, place(1, 0, 13, 15), "vm #0 is double-booked"},
		{0, place(1, 1, 2, 4), "before vm #1 can have booted at 3 s"},
	} {
		placements := sound()
		placements[c.task] = c.at
		_, err := checkPlacements(t, threeBillings, placements...)
		if _, invalid := errors.AsType[verify.Violations](err); !invalid || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%+v: got %v, want %q", c.at, err, c.says)
		}
	}
}

func TestALateScheduleIsAResultWithItsChain(t *testing.T) {
	const text = `{"workflows":[{"id":"w","deadline":8,"budget":1,"tasks":[{"id":"A","work":1},{"id":"B","work":5},{"id":"C","work":4},{"id":"D","work":1}],
		"edges":[{"from":"A","to":"B"}]}],"platform":{"machines":[{"id":"P","count":3,"price":1}]}}`
	report, err := checkPlacements(t, text, place(0, 1, 0, 1), place(0, 0, 1, 6), place(0, 0, 6, 10), place(0, 2, 0, 1))
	if err != nil {
		t.Fatal(err)
	}
	w := report.Workflows[0]
	if w.Status != verify.Late || w.Slack != -2 || !w.OverBudget || len(w.Chain) != 3 || w.Chain[0].Task != 0 || w.Chain[1].Task != 1 || w.Chain[2].Task != 2 {
		t.Errorf("got %+v, want it 2 s late and over budget, through A, B and C", w)
	}
}

// Running whatever is ready first would turn this plan's 16 into 19.
func TestAPlanKeepsItsOrder(t *testing.T) {
	const text = `{"workflows":[{"id":"w","tasks":[{"id":"A","work":1},{"id":"B","work":5},{"id":"C","work":4},{"id":"D","work":10}],
		"edges":[{"from":"A","to":"B"},{"from":"B","to":"D"}]}],"platform":{"machines":[{"id":"P1"},{"id":"P2"}]}}`
	report, err := checkPlacements(t, text, place(1, 0, 0, 1), place(0, 0, 1, 6), place(0, 0, 6, 10), place(1, 0, 6, 16))
	wantFigures(t, report, err, func(r *verify.Report) map[string][2]float64 {
		return map[string][2]float64{"makespan": {r.Makespan, 16}, "C's start": {r.Instances[0].Runs[1].Start, 6}}
	})
}

func TestServicesNeitherQueueNorKeepData(t *testing.T) {
	const text = `{"workflows":[{"id":"w","tasks":[{"id":"A","work":11},{"id":"B","work":0},{"id":"C","work":2}],"edges":[{"from":"A","to":"C","data":1}]}],
		"platform":{"machines":[{"id":"api","billing":"service","price":3,"interval":10}]}}`
	report, err := checkPlacements(t, text, place(0, 0, 0, 11), place(0, 0, 5, 5), place(0, 0, 12, 14))
	wantFigures(t, report, err, func(r *verify.Report) map[string][2]float64 {
		return map[string][2]float64{"cost": {r.Cost, 6 + 0 + 3}}
	})
	if _, err := checkPlacements(t, text, place(0, 0, 0, 11), place(0, 0, 5, 5), place(0, 0, 11, 13)); err == nil {
		t.Error("an edge between services went free")
	}
}

func TestWorkflowsShareALeaseInOrderOfArrival(t *testing.T) {
	const text = `{"workflows":[{"id":"second","arrival":1,"tasks":[{"id":"A","work":7}]},{"id":"first","tasks":[{"id":"A","work":4},{"id":"B","work":0}]}],
		"platform":{"machines":[{"id":"vm","count":2,"price":3,"interval":10}]}}`
	report, err := checkPlacements(t, text, place(0, 0, 14, 21), place(0, 0, 0, 4), place(0, 1, 0, 0))
	wantFigures(t, report, err, func(r *verify.Report) map[string][2]float64 {
		return map[string][2]float64{"first, whose empty lease pays one interval": {r.Workflows[1].Cost, 6}, "second, which pays for the idle time": {r.Workflows[0].Cost, 6}}
	})
	if _, err := checkPlacements(t, text, place(0, 0, 14, 21), place(0, 0, 0, 4), place(0, 0, 2, 2)); err == nil {
		t.Error("a zero-length task interrupted another")
	}
}
