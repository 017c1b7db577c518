package sim_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

const threeSteps = `{"id": "w", "deadline": 100, "tasks": [{"id": "a", "work": 8}, {"id": "b", "work": 8}, {"id": "c", "work": 8}],
	"edges": [{"from": "a", "to": "b", "data": 3}, {"from": "b", "to": "c", "data": 3}]}`

// fastAndSlow charges 1 for each second on fast, and draws 1 W while it idles.
func fastAndSlow(events string) string {
	return `"machines": [{"id": "fast", "speed": 2, "billing": "usage", "price": 1, "interval": 1, "idleWatts": 1}, {"id": "slow"}], "events": [` + events + `]`
}

func event(at float64, kind, machine string) string {
	return fmt.Sprintf(`{"at": %v, "type": %q, "machine": %q}`, at, kind, machine)
}

func TestAFailureLosesTheRunningTaskAndLeavingDoesNot(t *testing.T) {
	for _, id := range []string{"heft", "min-min", "hybrid-edf", "cpea" + atOnce} {
		r := solve(t, document(id, fastAndSlow(event(6, "fail", "fast")), threeSteps))
		want(t, id, r.runs(), "fast 0-4, slow 7-15, slow 15-23, lost fast 4-6")
		want(t, id+": cost, lost time and energy", fmt.Sprint(r.report.Cost, r.report.Metrics.LostSeconds, r.report.Energy), "6 2 0")
		want(t, id+": utilisation", r.report.Utilisation, (6+16.0)/(6+23))

		r = solve(t, document(id, fastAndSlow(event(6, "leave", "fast")), threeSteps))
		want(t, id, r.runs(), "fast 0-4, fast 4-8, slow 11-19")
		want(t, id+": utilisation", r.report.Utilisation, (8+8.0)/(8+19))

		r = solve(t, document(id, fastAndSlow(event(5, "leave", "fast")+","+event(6, "fail", "fast")), threeSteps))
		want(t, id+": failing while it leaves", r.runs(), "fast 0-4, slow 7-15, slow 15-23, lost fast 4-6")
	}
}

func TestReplanningUsesDataWhereItAlreadyIs(t *testing.T) {
	pinned := strings.Replace(threeSteps, `"a", "work": 8`, `"a", "work": 1, "only": ["slow"]`, 1)
	want(t, "runs", solve(t, document("heft", fastAndSlow(event(2, "fail", "fast")), pinned)).runs(), "slow 0-1, slow 2-10, slow 10-18")
}

func TestAMachineIsAbsentUntilItJoinsAndBootsThen(t *testing.T) {
	platform := `"machines": [{"id": "m", "boot": 2}], "events": [` + event(5, "join", "m") + `]`
	for _, id := range []string{"heft", "hybrid-edf"} {
		r := solve(t, document(id, platform, single("w", 0, 1)))
		want(t, id, r.runs()+"; "+r.journey(0), "m 7-8; 0 held no machine fits, 5 committed")
		r = solve(t, document(id, strings.Replace(platform, "join", "fail", 1), single("w", 0, 9)))
		want(t, id, r.runs()+"; "+r.schedule.Workflows[0].Dropped, `none, lost m 2-5; no available machine can run task "t"`)
	}
}

func TestALeaseThatIsGivenUpBootsAgainForWhoeverSharedIt(t *testing.T) {
	platform := `"machines": [{"id": "vm", "boot": 10}, {"id": "other"}], "events": [` + event(6, "fail", "other") + `]`
	first := `{"id": "first", "tasks": [{"id": "a", "times": {"vm": 1}}, {"id": "b", "times": {"other": 9}}]}`
	second := `{"id": "second", "arrival": 5, "tasks": [{"id": "c", "times": {"vm": 1}}]}`
	want(t, "runs", solve(t, document("heft", platform, first, second)).runs(), "none, none, lost other 0-6, vm 16-17")

	platform, second = strings.Replace(platform, `"at": 6`, `"at": 10`, 1), strings.Replace(second, `"vm": 1`, `"vm": 0`, 1)
	first = strings.Replace(first, `"other": 9`, `"other": 19`, 1)
	want(t, "for a task of no length", solve(t, document("heft", platform, first, second)).runs(), "none, none, lost other 0-10, vm 20-20")
}

func TestUnderMSPCAWorkflowMovesOnFromASiteThatIsDown(t *testing.T) {
	r := solve(t, document("cpea"+atOnce, town+`, "events": [{"at": 4, "type": "fail", "site": "near"}]`, single("w", 0, 10, fromHome)))
	want(t, "journey", r.journey(0), "0 committed near, 4 disturbed near machine failed, 4 refused near down, 4 committed far")
	want(t, "runs", r.runs(), "f 4-14, lost n 0-4")
}

func TestTheCheckerKnowsOutages(t *testing.T) {
	on := func(machine int, start, finish float64) model.Placement {
		return model.Placement{Machine: machine, Start: start, Finish: finish}
	}
	for _, c := range []struct {
		events          string
		placed, aborted model.Placement
		violation       string
	}{
		{event(2, "fail", "fast"), on(0, 0, 4), model.Unplaced, "which fails at 2 s"},
		{event(2, "leave", "fast"), on(0, 2, 6), model.Unplaced, "out from 2 s until ∞ s"},
		{event(2, "join", "fast"), on(0, 1, 5), model.Unplaced, "out from 0 s until 2 s"},
		{event(2, "fail", "fast") + "," + event(3, "join", "fast"), on(0, 0, 4), model.Unplaced, "which fails at 2 s"},
		{event(2, "leave", "fast"), on(1, 2, 10), on(0, 0, 2), "does not fail then"},
		{event(2, "fail", "fast"), on(1, 2, 10), on(0, 0, 1), "does not fail then"},
		{event(6, "fail", "fast"), on(1, 6, 14), on(0, 0, 6), "but takes 4 s"},
		{event(2, "fail", "fast"), on(1, 1, 9), on(0, 0, 2), "before its earlier run is cut short"},
	} {
		problem := load(t, document("heft", fastAndSlow(c.events), single("w", 0, 8)))
		outcome := model.Outcome{Placements: []model.Placement{c.placed}}
		if c.aborted.Placed() {
			outcome.Aborted = []model.AbortedRun{{Placement: c.aborted}}
		}
		if _, err := verify.Check(problem, &model.Schedule{Workflows: []model.Outcome{outcome}}); err == nil || !strings.Contains(err.Error(), c.violation) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestBadEventsAreNamed(t *testing.T) {
	const platform = `"machines": [{"id": "pair", "count": 2}, {"id": "vm", "count": "unlimited"}], "events": [%s]`
	for events, message := range map[string]string{
		event(1, "fial", "pair"):                                      `"fail"`,
		event(1, "fail", "piar"):                                      `unknown machine "piar"`,
		event(-1, "fail", "pair"):                                     "must not be negative",
		`{"at": 1, "type": "fail"}`:                                   "either a",
		`{"at": 1, "type": "fail", "site": "moon"}`:                   `unknown site "moon"`,
		`{"at": 1, "type": "fail", "machine": "pair", "instance": 2}`: "has 2 instances",
		`{"at": 1, "type": "fail", "machine": "vm", "instance": 0}`:   "is unlimited",
		event(2, "leave", "vm") + "," + event(1, "fail", "vm"):        "already out",
		event(1, "join", "vm") + "," + event(2, "join", "vm"):         "already up",
	} {
		_, _, err := scenario.Load([]byte(document("heft", fmt.Sprintf(platform, events), single("w", 0, 1))))
		if faults, _ := errors.AsType[scenario.Faults](err); len(faults) != 1 || !strings.HasPrefix(faults[0].Path, "platform.events[") || !strings.Contains(faults[0].Message, message) {
			t.Errorf("%s: got %v", events, err)
		}
	}
	problem := load(t, document("heft", fmt.Sprintf(platform, `{"at": 1, "type": "fail", "machine": "pair", "instance": 1},`+event(5, "join", "pair")), single("w", 0, 1)))
	want(t, "a join of both brings back the one that was out", fmt.Sprint(problem.Platform.Outages), "[{0 1 1 5 2}]")
}
