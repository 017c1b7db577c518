package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/trace"
)

const (
	smallAndBig = `"bandwidth": 10, "machines": [{"id": "small", "memory": 1024}, {"id": "big", "speed": 2, "memory": 4096}]`
	diamond     = `{"id": "w", "deadline": 40,
		"tasks": [{"id": "A", "work": 2, "memory": 512}, {"id": "B", "work": 18, "memory": 3000}, {"id": "C", "work": 8, "memory": 512}, {"id": "D", "work": 2, "memory": 512}],
		"edges": [{"from": "A", "to": "B", "data": 10}, {"from": "A", "to": "C", "data": 20}, {"from": "B", "to": "D", "data": 10}, {"from": "C", "to": "D", "data": 20}]}`
)

func (r result) paths(w int) string {
	var paths []string
	recorded := &r.schedule.Workflows[w].Paths
	for i, decision := range recorded.Decisions {
		var ids []string
		for _, task := range recorded.Path(i) {
			ids = append(ids, r.problem.Workflows[w].Tasks[task].ID)
		}
		paths = append(paths, strings.Join(ids, "-")+" "+sixDecimals(decision.Length))
	}
	return strings.Join(paths, ", ")
}

// The figures come from a separate prototype of the reconstructed formulas.
func TestCPEAOnTheFourTaskExample(t *testing.T) {
	for _, c := range []struct {
		workflows                        []string
		pressure, comp, tcv, paths, runs string
	}{{
		[]string{diamond}, "0 0 0 0", "0.166667 1 0.666667 0.166667", "1.666667 2 2.166667 0.666667",
		"A-C-D 4.5, C-D 2.847222, B-D 2.805556, D 0.705556", "big 0-1, big 5-14, big 1-5, big 14-15",
	}, {
		[]string{single("other", 0, 48), diamond}, "0.4 0.6 0.4 0.4", "0.233333 1.6 0.933333 0.233333", "1.733333 2.6 2.433333 0.733333",
		"A-B-D 5.066667, B-D 3.336111, C-D 3.305556, D 0.772222", "big 0-24, small 0-2, big 24-33, small 2-10, big 33-34",
	}} {
		r, w := solve(t, document(`cpea "dispatch": "direct"`, smallAndBig, c.workflows...)), len(c.workflows)-1
		first := slices.IndexFunc(r.trace.Steps, func(s trace.Step) bool { return s.Workflow == w && s.Cells != nil })
		for name, wanted := range map[string]string{"ACC": "1.5 9 6 1.5", "P": c.pressure, "nComp": c.comp, "nComm": "0.5 0.5 1 0.5", "nSucc": "1 0.5 0.5 0", "TCV": c.tcv} {
			want(t, name, r.column(first, name), wanted)
		}
		want(t, "paths", r.paths(w), c.paths)
		want(t, "runs", r.runs(), c.runs)
	}
}

func TestTheBaselinesOnPEFTsExample(t *testing.T) {
	peft := solve(t, example("peft-paper"))
	want(t, "OCT P1", peft.column(0, "OCT P1"), "64 42 27 42 28 42 13 13 13 0")
	want(t, "OCT P2", peft.column(0, "OCT P2"), "68 39 41 39 37 39 16 16 16 0")
	for _, id := range []string{`"heft"`, `"grp-heft"`} {
		r := solve(t, strings.Replace(example("peft-paper"), `"peft"`, id, 1))
		want(t, id, r.column(0, "rank_u"), "169 114.333333 102.666667 110 129.666667 119.333333 52.666667 92 42.333333 20.666667")
		want(t, id, r.runs(), "P2 0-21, P1 38-60, P2 48-75, P3 52-56, P2 21-48, P3 28-52, P2 75-100, P1 67-96, P3 105-113, P1 120-133")
	}
}

func TestMCARWeighsDependabilityAgainstTime(t *testing.T) {
	// fast takes 5 s and slow 6.25 s, so slow has a QoR of 0.6*0.8 + 0.4 = 0.88.
	for _, c := range []struct{ fast, options, runs string }{
		{`"failRate": 0`, ``, "fast 0-5"},
		{`"failRate": 0.18`, ``, "fast 0-5"},    // 0.8 + 0.2/e^0.9 = 0.8813
		{`"failRate": 0.19`, ``, "slow 0-6.25"}, // 0.8 + 0.2/e^0.95 = 0.8773
		{`"failRate": 9`, `, "reliability-weight": 0`, "fast 0-5"},
		{`"tolerance": 0`, ``, "fast 0-5"},
		{`"tolerance": 0, "availability": 0.7`, ``, "slow 0-6.25"},
		{`"availability": 0.7`, `, "availability-weight": 1`, "slow 0-6.25"},
	} {
		platform := `"machines": [{"id": "slow", "speed": 1.6}, {"id": "fast", "speed": 2, ` + c.fast + `}]`
		want(t, c.fast+c.options, solve(t, document(`cpea "batch-size": 1`+c.options, platform, single("w", 0, 10))).runs(), c.runs)
		want(t, "a deadline comes first", solve(t, document(`cpea "batch-size": 1`+c.options, platform, single("w", 0, 10, `"deadline": 6`))).runs(), "fast 0-5")
	}
}

func TestFirstFitTakesTheFirstMachineThatKeepsTheSubDeadline(t *testing.T) {
	for deadline, runs := range map[int]string{10: "small 0-10", 9: "big 0-5", 1: "big 0-5"} {
		r := solve(t, document(`cpea "dispatch": "direct", "reserve": "first-fit"`, smallAndBig, single("w", 0, 10, fmt.Sprint(`"deadline": `, deadline))))
		want(t, fmt.Sprint("deadline ", deadline), r.runs(), runs)
	}
}

func TestCPEAKeepsItsPathsSmallOnALargeWorkflow(t *testing.T) {
	problem := load(t, `{"platform": "four-processors", "workflows": [{"id": "w", "generate": {"family": "chain", "size": 2500}}]}`)
	schedule, _ := check(t, problem, "cpea")
	paths := &schedule.Workflows[0].Paths
	want(t, "links", len(paths.Links), 2500)
	want(t, "the path at the 2,001st decision", slices.Equal(paths.Path(2000), model.Indexes(2500)[2000:]), true)
	want(t, "it says that it approximates", strings.Contains(strings.Join(schedule.Notes, " "), "more than 2000 tasks"), true)
}
