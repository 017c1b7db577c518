package sim_test

import (
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/sim"
	"fogpath/core/trace"
)

const fogAndCloud = `"sites": [{"id": "home", "tier": "device"}, {"id": "sky", "tier": "cloud"}, {"id": "near", "tier": "fog"}],
	"links": [{"from": "device", "to": "fog", "bandwidth": 10}, {"from": "device", "to": "cloud"}],
	"machines": [{"id": "s", "site": "sky", "speed": 2}, {"id": "n", "site": "near"}]`

func TestEDFRunsItsQueueByDeadlineWithoutPreemption(t *testing.T) {
	r := solve(t, document("hybrid-edf", oneHost, single("a", 0, 5, `"deadline": 90`), single("b", 1, 5, `"deadline": 50`), single("c", 2, 5, `"deadline": 20`)))
	want(t, "runs", r.runs(), "s 0-5, s 10-15, s 5-10")
	want(t, "equal deadlines: the longer first", solve(t, document("hybrid-edf", oneHost, single("a", 0, 1), single("b", 0, 2))).runs(), "s 2-3, s 0-2")
}

func TestEDFSendsWorkToTheCloudAndKeepsDataInTheFog(t *testing.T) {
	for task, runs := range map[string]string{
		`"work": 20, "input": 1`:  "s 1-11",
		`"work": 2, "input": 20`:  "n 2-4",
		`"work": 18, "input": 10`: "n 1-19", // a tie
	} {
		want(t, task, solve(t, document("hybrid-edf", fogAndCloud, `{"id": "w", "origin": "home", "tasks": [{"id": "t", `+task+`}]}`)).runs(), runs)
	}
	want(t, "Fog-EDF", solve(t, document(`hybrid-edf "cloud": "off"`, fogAndCloud, single("w", 0, 20))).runs(), "n 0-20")
}

func TestEDFFillsTheGapWhileTheHeadWaitsForData(t *testing.T) {
	urgent := `{"id": "urgent", "origin": "home", "deadline": 20, "tasks": [{"id": "t", "work": 1, "input": 50}]}`
	r := solve(t, document(`hybrid-edf "cloud": "off"`, fogAndCloud, urgent, single("fits", 1, 3), single("does not", 2, 2)))
	want(t, "runs", r.runs(), "n 5-6, n 1-4, n 6-8")
}

func TestEDFRemovesWhatIsLeftAtTheDeadline(t *testing.T) {
	r := solve(t, document("hybrid-edf", `"machines": [{"id": "s", "speed": 0.1}]`, threeSteps, single("next", 90, 1)))
	want(t, "runs", r.runs(), "s 0-80, s 80-160, none, s 160-170")
	want(t, "journey", r.journey(0), "0 committed, 100 dropped deadline passed")
}

// An explained run weighs every instance, so it is the oracle for the search that skips most.
func TestHybridEDFChoosesAlikeAmongManyInstances(t *testing.T) {
	arbitrary.Check(t, func(r *rapid.T) {
		draw := func(values ...any) any { return rapid.SampledFrom(values).Draw(r, "") }
		platform := fmt.Sprintf(`"bandwidth": %v, "sites": [{"id": "near", "tier": "fog"}, {"id": "far", "tier": "cloud"}],
			"machines": [{"id": "node", "site": "near", "count": %v}, {"id": "vm", "site": "far", "speed": 2, "count": %v, "boot": %v}],
			"events": [{"at": %v, "type": "fail", "machine": "node", "instance": 1}, {"at": 40, "type": "join", "machine": "node", "instance": 1}]`,
			draw(0.2, 1, 50), draw(2, 20), draw(18, 40, `"unlimited"`), draw(0, 0, 3), draw(0, 5, 20))
		workflows := make([]string, 2)
		for i := range workflows {
			workflows[i] = fmt.Sprintf(`{"id": "w%d", "arrival": %v, "generate": {"family": "random", "size": 6, "count": 15, "seed": %d,
				"work": {"min": %v, "max": 8}, "data": {"min": 0, "max": 4}, "rate": %v, "deadlineFactor": %v}}`,
				i, draw(0, 2), rapid.IntRange(0, 1000).Draw(r, "seed"), draw(0, 8), draw("null", 5), draw("null", 1.5, 4))
		}
		problem := load(t, document("hybrid-edf", platform, workflows...))
		if quick, weighed := sim.HybridEDF(problem, true, nil), sim.HybridEDF(problem, true, &trace.Trace{}); !reflect.DeepEqual(quick, weighed) {
			r.Fatal("explaining changed the schedule")
		}
	})
}
