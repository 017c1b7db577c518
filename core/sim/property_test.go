package sim_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/trace"
	"fogpath/core/verify"
)

// trial is a random stream on a platform whose machines come and go.
type trial struct {
	*rapid.T
	problem   *model.Problem
	algorithm algo.Algorithm
	settings  algo.Settings
}

func forEveryDispatcher(t *testing.T, property func(trial)) {
	for _, algorithm := range algo.Catalogue() {
		if algorithm.Plan == nil && !algorithm.Online {
			continue
		}
		t.Run(algorithm.ID, func(t *testing.T) {
			arbitrary.Check(t, func(t *rapid.T) { property(drawTrial(t, algorithm)) })
		})
	}
}

func drawTrial(t *rapid.T, algorithm algo.Algorithm) trial {
	s, settings := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 7, Workflows: 6}), algorithm.Defaults()
	for _, option := range algorithm.Options {
		if option.Choices != nil {
			settings[option.Name] = rapid.SampledFrom(option.Choices).Draw(t, option.Name)
		} else {
			settings[option.Name] = min(option.Max, option.Min+float64(rapid.IntRange(0, 3).Draw(t, option.Name)))
		}
	}
	for i := range s.Workflows {
		if !algorithm.WantsDeadline(settings) && rapid.Bool().Draw(t, "no deadline") {
			s.Workflows[i].Deadline = nil
		}
	}
	for i := range s.Platform.Machines {
		s.Platform.Machines[i].FailRate = rapid.SampledFrom([]float64{0, 0, 0.1}).Draw(t, "failRate")
	}
	for range rapid.IntRange(0, 6).Draw(t, "events") {
		machine := rapid.SampledFrom(s.Platform.Machines).Draw(t, "machine")
		event := scenario.Event{
			At: float64(rapid.IntRange(0, 60).Draw(t, "at")) / 2, Machine: machine.ID,
			Type: rapid.SampledFrom([]string{"fail", "leave", "join"}).Draw(t, "type"),
		}
		if index := rapid.IntRange(-1, 2).Draw(t, "instance"); index >= 0 && machine.Count != nil && index < int(*machine.Count) {
			event.Instance = &index
		}
		s.Platform.Events = append(s.Platform.Events, event)
		if _, err := s.Compile(); err != nil { // it changes nothing
			s.Platform.Events = s.Platform.Events[:len(s.Platform.Events)-1]
		}
	}
	t.Logf("%v\n%s", settings, lazyScenario{s})
	return trial{t, arbitrary.Problem(t, s), algorithm, settings}
}

type lazyScenario struct{ *scenario.Scenario }

func (s lazyScenario) String() string { return string(scenario.Format(s.Scenario)) }

// run returns nil if the algorithm does not suit the scenario.
func (t trial) run(problem *model.Problem, decisions *trace.Trace) *model.Schedule {
	schedule, err := t.algorithm.Run(algo.Request{Problem: problem, Settings: t.settings, Trace: decisions})
	if _, lacks := errors.AsType[plan.Lack](err); err != nil && (!lacks || t.settings["dispatch"] == "mspc") {
		t.Fatal(err)
	}
	return schedule
}

func forEveryCheckedSchedule(t *testing.T, property func(trial, *model.Schedule, *verify.Report)) {
	forEveryDispatcher(t, func(t trial) {
		schedule := t.run(t.problem, nil)
		if schedule == nil {
			return
		}
		report, err := verify.Check(t.problem, schedule)
		if err != nil {
			t.Fatal(err)
		}
		property(t, schedule, report)
	})
}

func TestEveryWorkflowEndsOnceAndEveryScheduleIsValid(t *testing.T) {
	forEveryCheckedSchedule(t, func(t trial, schedule *model.Schedule, report *verify.Report) {
		if m := report.Metrics; m.OnTime+m.Late+m.Dropped != len(t.problem.Workflows) || (t.settings["dispatch"] == "mspc" && m.Late > 0) {
			t.Fatalf("%+v", m)
		}
		for w, outcome := range schedule.Workflows {
			t.checkJourney(t.problem.Workflows[w], outcome)
		}
		decisions := &trace.Trace{}
		if traced := t.run(t.problem, decisions); !reflect.DeepEqual(traced, schedule) {
			t.Fatalf("explaining changed\n%+v into\n%+v", schedule, traced)
		}
		for w, replayed := range decisions.At(t.problem, len(decisions.Steps)-1).Schedule.Workflows {
			if !slices.EqualFunc(replayed.Placements, schedule.Workflows[w].Placements, samePlacement) {
				t.Fatalf("the trace ends at %v, not %v", replayed.Placements, schedule.Workflows[w].Placements)
			}
		}
	})
}

func (t trial) checkJourney(workflow *model.Workflow, outcome model.Outcome) {
	journey, end := outcome.Journey, model.Committed
	if outcome.Dropped != "" {
		end = model.GivenUp
	}
	if journey[0].Stage != model.Arrived || journey[0].Time != workflow.Arrival || journey[len(journey)-1].Stage != end {
		t.Fatalf("%s has the journey %+v", workflow.ID, journey)
	}
	committed := model.Inf
	for i, hop := range journey[1:] {
		if hop.Time < journey[i].Time || journey[i].Stage == model.GivenUp || hop.Stage == model.Arrived {
			t.Fatalf("%s has the journey %+v", workflow.ID, journey)
		}
		if hop.Stage == model.Committed {
			committed = min(committed, hop.Time)
		}
		if late := []string{"would be late", "deadline passed", "waited too long", "full"}; hop.Stage == model.GivenUp && workflow.Deadline == model.Inf && slices.Contains(late, hop.Reason) {
			t.Fatalf("%s has no deadline, but %s", workflow.ID, outcome.Dropped)
		}
	}
	for _, at := range outcome.Placements {
		if at.Placed() && model.Less(at.Start, committed) {
			t.Fatalf("%s starts at %v, before it is committed at %v", workflow.ID, at.Start, committed)
		}
	}
}

func TestCuttingOffTheFutureChangesNoPastDecision(t *testing.T) {
	forEveryDispatcher(t, func(t trial) {
		cut := float64(rapid.IntRange(0, 60).Draw(t.T, "cut"))/2 + 0.01
		platform := *t.problem.Platform
		platform.Outages = nil
		for _, outage := range t.problem.Platform.Outages {
			if outage.Until > cut {
				outage.Until = model.Inf
			}
			if outage.From < cut {
				platform.Outages = append(platform.Outages, outage)
			}
		}
		// A last arrival, long after, keeps the shortened run from ending early.
		shortened := model.Problem{Platform: &platform}
		for _, workflow := range append(slices.Clone(t.problem.Workflows), nil) {
			if workflow == nil || workflow.Arrival > cut {
				workflow = new(*t.problem.Workflows[0])
				workflow.Arrival, workflow.Deadline = 1e6, 2e6
			}
			shortened.Workflows = append(shortened.Workflows, workflow)
		}
		longer := model.Problem{Platform: t.problem.Platform, Workflows: append(slices.Clone(t.problem.Workflows), shortened.Workflows[len(t.problem.Workflows)])}
		whole, part := t.run(&longer, nil), t.run(&shortened, nil)
		if whole == nil || part == nil {
			return
		}
		for w := range t.problem.Workflows {
			if a, b := pastOf(whole.Workflows[w], cut), pastOf(part.Workflows[w], cut); a != b {
				t.Fatalf("before %v, workflow %d did\n%s\nbut without the future\n%s", cut, w, a, b)
			}
		}
	})
}

// pastOf describes all that was decided or begun before a time.
func pastOf(outcome model.Outcome, cut float64) string {
	var runs []string
	add := func(t int, at model.Placement) {
		if at.Placed() && at.Start < cut {
			runs = append(runs, fmt.Sprint(t, at.Machine, at.Instance, at.Start, min(at.Finish, cut)))
		}
	}
	for t, at := range outcome.Placements {
		add(t, at)
	}
	for _, aborted := range outcome.Aborted {
		add(aborted.Task, aborted.Placement)
	}
	slices.Sort(runs)
	return fmt.Sprintf("%q %+v", runs, slices.DeleteFunc(slices.Clone(outcome.Journey), func(hop model.Hop) bool { return hop.Time > cut }))
}

// MSPC refuses a full site without planning; that must never cost a workflow its place.
func TestOneSiteTakesWhateverDirectPlanningFinishesInTime(t *testing.T) {
	heft, err := algo.Find("heft")
	must(t, err)
	arbitrary.Check(t, func(t *rapid.T) {
		problem := arbitrary.Problem(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 5, Workflows: 4}))
		for m := range problem.Platform.Machines {
			problem.Platform.Machines[m].Site = 0
		}
		problem.Platform.Sites[0].Tier = model.Fog
		run := trial{t, problem, heft, heft.Defaults()}
		direct := run.run(problem, nil)
		for w, outcome := range direct.Workflows {
			problem.Workflows[w].Deadline = slices.MaxFunc(outcome.Placements, func(a, b model.Placement) int { return cmp.Compare(a.Finish, b.Finish) }).Finish
		}
		run.settings["dispatch"], run.settings["batch-size"] = "mspc", 1.0
		for w, outcome := range run.run(problem, nil).Workflows {
			if !slices.Equal(outcome.Placements, direct.Workflows[w].Placements) {
				t.Fatalf("workflow %d has the journey %+v", w, outcome.Journey)
			}
		}
	})
}
