package algo_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// The first six are faults that users have reported in other schedulers.
func TestSmallCasesWorkedByHand(t *testing.T) {
	const two = `"platform":{"machines":[{"id":"P1"},{"id":"P2"}]}`
	const three = `{"workflows":[{"id":"w","tasks":[{"id":"A","work":2},{"id":"B","work":3},{"id":"C","work":8}]}],` + two + `}`
	const split = `{"workflows":[{"id":"w","tasks":[{"id":"A","times":{"P1":1}},{"id":"B","times":{"P2":1}}],"edges":[{"from":"A","to":"B","data":`
	for _, c := range []struct{ name, choice, text, runs string }{
		{"a zero-length task stays", "heft", `{"workflows":[{"id":"w","tasks":[{"id":"A","work":2},{"id":"B","work":0},{"id":"C","work":3}],
			"edges":[{"from":"A","to":"B"},{"from":"B","to":"C"}]}],"platform":{"machines":[{"id":"P"}]}}`, "P 0-2, P 2-2, P 2-5"},
		{"a transfer at 1 MB/s", "heft", split + `10}]}],` + two + `}`, "P1 0-1, P2 11-12"},
		{"a transfer at 1 Mbit/s", "heft", split + `10}]}],"platform":{"bandwidth":0.125,"machines":[{"id":"P1"},{"id":"P2"}]}}`, "P1 0-1, P2 81-82"},
		{"latency is paid", "heft", split + `4}]}],"platform":{"bandwidth":2,"latency":3,"machines":[{"id":"P1"},{"id":"P2"}]}}`, "P1 0-1, P2 6-7"},
		{"one machine pays neither", "heft", `{"workflows":[{"id":"w","tasks":[{"id":"A","work":1},{"id":"B","work":1}],"edges":[{"from":"A","to":"B","data":10}]}],
			"platform":{"latency":3,"machines":[{"id":"P1"},{"id":"P2"}]}}`, "P1 0-1, P1 1-2"},
		{"HEFT fills idle gaps", "heft", `{"workflows":[{"id":"w","tasks":[{"id":"A","times":{"P1":100,"P2":4}},{"id":"B","times":{"P1":3,"P2":100}},
			{"id":"C","times":{"P1":2,"P2":90}}],"edges":[{"from":"A","to":"B"}]}],` + two + `}`, "P2 0-4, P1 4-7, P1 0-2"},
		{"a path that no machine can run is not dragged onto the slow one that fits most of it", "cpop", `{"workflows":[{"id":"w","tasks":[{"id":"A","work":1,"only":["P1"]},
			{"id":"B","work":40},{"id":"C","work":1,"only":["P1"]},{"id":"D","work":10,"only":["P2"]}],"edges":[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":"C","to":"D"}]}],
			"platform":{"machines":[{"id":"P1"},{"id":"P2","speed":10}]}}`, "P1 0-1, P2 1-5, P1 5-6, P2 6-7"},
		{"a service is judged by when its own data comes", "deadline-mdp", `{"workflows":[{"id":"w","deadline":6,"origin":"here","tasks":[{"id":"A","work":4,"input":9}]}],
			"platform":{"sites":[{"id":"here","tier":"fog"},{"id":"there","tier":"cloud"}],
			"machines":[{"id":"near","site":"here","price":1},{"id":"far","site":"there","speed":4,"price":5}]}}`, "near 0-4"},
		{"short tasks first", "min-min", three, "P1 0-2, P2 0-3, P1 2-10"},
		{"long tasks first", "max-min", three, "P2 3-5, P2 0-3, P1 0-8"},
		{"each in turn", "round-robin", three, "P1 0-2, P2 0-3, P1 2-10"},
		{"a wave goes before the next", "ddep", `{"workflows":[{"id":"w","tasks":[{"id":"A","work":2},{"id":"B","work":1},{"id":"C","work":9}],
			"edges":[{"from":"A","to":"C"}]}],"platform":{"machines":[{"id":"P"}]}}`, "P 0-2, P 2-3, P 3-12"},
		{"a later workflow fits around an earlier", "heft", `{"workflows":[{"id":"late","arrival":1,"tasks":[{"id":"A","work":2}]},
			{"id":"early","tasks":[{"id":"A","work":4}]}],"platform":{"machines":[{"id":"P"}]}}`, "P 4-6, P 0-4"},
		{"booting and the input overlap", "heft", `{"workflows":[{"id":"w","arrival":1,"origin":"home","tasks":[{"id":"A","work":2,"input":3}]}],"platform":{
			"sites":[{"id":"home","tier":"device"},{"id":"dc","tier":"cloud"}],"machines":[{"id":"vm","site":"dc","boot":5}]}}`, "vm 6-8"},
		{"a path that fits no one machine is split", "ic-pcp", strings.Replace(split, `"w",`, `"w","deadline":9,`, 1) + `2}]}],` + two + `}`, "P1 0-1, P2 3-4"},
		{"a hopeless deadline takes the fastest", "ic-pcp", `{"workflows":[{"id":"w","deadline":1,"tasks":[{"id":"A","work":8},{"id":"B","work":8}],"edges":[{"from":"A","to":"B"}]}],
			"platform":{"machines":[{"id":"slow","price":1},{"id":"fast","speed":4,"price":9}]}}`, "fast 0-2, fast 2-4"},
	} {
		wantSame(t, c.name, solveTraced(t, c.choice, parseScenario(t, c.text)).runs(), c.runs)
	}
}

func TestGRPHEFTSpendsNoMoreThanItsBudget(t *testing.T) {
	s := parseScenario(t, `{"workflows":[{"id":"w","tasks":[{"id":"A","work":10},{"id":"B","work":10},{"id":"C","work":10}]}],
		"platform":{"machines":[{"id":"small","count":"unlimited","price":1,"interval":10},{"id":"big","speed":5,"count":"unlimited","price":10,"interval":10}]}}`)
	unlimited := solveTraced(t, "grp-heft", s)
	wantSame(t, "with no budget", unlimited.runs(), solveTraced(t, "heft", s).runs())
	wantSame(t, "its label", strings.Join(unlimited.schedule.Notes, ""), "With no budget, GRP-HEFT is HEFT on the given machines.")
	for budget, want := range map[float64][2]float64{3: {10, 3}, 10: {6, 10}, 25: {4, 20}, 30: {2, 30}} {
		s.Workflows[0].Budget = &budget
		report := solveTraced(t, "grp-heft", s).report
		wantSame(t, "makespan and cost", [2]float64{report.Makespan, report.Cost}, want)
	}
	s.Workflows[0].Budget = new(2.0)
	wantLack(t, "grp-heft", s, "within its budget of 2")
	s.Platform.Machines = append(s.Platform.Machines, scenario.Machine{ID: "own"})
	s.Workflows[0].Budget = new(0.0)
	wantSame(t, "a free machine needs no tokens", solveTraced(t, "grp-heft", s).runs(), "own 0-10, own 10-20, own 20-30")
}

func wantLack(t *testing.T, choice string, s *scenario.Scenario, words string) {
	t.Helper()
	_, err := attempt(t, choice, arbitrary.Problem(t, s), nil)
	if _, lacks := errors.AsType[plan.Lack](err); !lacks || !strings.Contains(err.Error(), words) {
		t.Errorf("%s: got %v, want a lack that says %q", choice, err, words)
	}
}

func TestAlgorithmsSayWhatAScenarioLacks(t *testing.T) {
	wantLack(t, "ic-pcp", exampleScenario(t, "heft-paper"), "needs a deadline")
	s := nineTasks(t, 30, "lease")
	for _, choice := range []string{"sc-pcp", "deadline-mdp"} {
		for i := range s.Platform.Machines {
			s.Platform.Machines[i].Count = new(scenario.Count(3))
		}
		enough := solveTraced(t, choice, s)
		wantSame(t, choice+"'s instances", len(enough.report.Instances), 9)
		wantSame(t, choice+" says so", strings.Contains(strings.Join(enough.schedule.Notes, ""), "an instance of its own"), true)
		s.Platform.Machines[0].Count = new(scenario.Count(2))
		wantLack(t, choice, s, "counts are too small for that: 8 unused instances for 9 tasks")
		wantLack(t, choice, parseScenario(t, `{"workflows": [{"id": "w", "deadline": 9, "tasks": [{"id": "a", "times": {"one": 1}}, {"id": "b", "times": {"one": 1}}]}],
			"platform": {"machines": [{"id": "one"}, {"id": "other"}]}}`), `none is left for task "b"`)
	}
}

func TestOptimizedPolicySaysWhenItApproximates(t *testing.T) {
	for size, want := range map[int]bool{4: false, 400: true} {
		s := scenario.Generated(scenario.Generate{Family: "chain", Size: size, Seed: 1, Services: true})
		s.Workflows[0].Deadline = new(2.5 * solveTraced(t, "heft", s).report.Makespan)
		optimized := solveTraced(t, "sc-pcp", s)
		wantSame(t, "approximated", slices.ContainsFunc(optimized.schedule.Notes, func(note string) bool { return strings.Contains(note, "approximate") }), want)
		if greedy := solveTraced(t, "sc-pcp policy=decrease-cost", s); optimized.report.Cost > greedy.report.Cost+1e-6 {
			t.Errorf("on a chain of %d, Optimized costs %v and Decrease Cost %v", size, optimized.report.Cost, greedy.report.Cost)
		}
	}
}
