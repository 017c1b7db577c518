package manual_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/manual"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// diamond is a -> b, c -> d. Every edge takes 2 s between instances.
const diamond = `{
  "workflows": [{"id": "w", "deadline": 20,
    "tasks": [{"id": "a", "work": 2}, {"id": "b", "work": 4}, {"id": "c", "work": 6, "memory": 500}, {"id": "d", "work": 2, "only": ["slow"]}],
    "edges": [{"from": "a", "to": "b", "data": 2}, {"from": "a", "to": "c", "data": 2}, {"from": "b", "to": "d", "data": 2}, {"from": "c", "to": "d", "data": 2}]}],
  "platform": {"machines": [{"id": "slow", "count": 2, "price": 1, "interval": 10}, {"id": "fast", "speed": 2, "memory": 100, "price": 3, "interval": 10}]}
}`

const slow, fast = 0, 1

var a, b, c, d = manual.Ref{Task: 0}, manual.Ref{Task: 1}, manual.Ref{Task: 2}, manual.Ref{Task: 3}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// assembled has a, c and d on slow #0, and b on fast.
func assembled(t *testing.T) (*manual.Board, *model.Problem) {
	t.Helper()
	_, problem, err := scenario.Load([]byte(diamond))
	board := manual.New(problem)
	must(t, err, board.Place(a, manual.Spot{}), board.Place(b, manual.Spot{Machine: fast}), board.Place(c, manual.Spot{}), board.Place(d, manual.Spot{}))
	return board, problem
}

func timed(t *testing.T, board *manual.Board, problem *model.Problem) (*manual.Timing, *verify.Report) {
	t.Helper()
	timing, err := board.Time()
	must(t, err)
	report, err := verify.Check(problem, timing.Schedule)
	must(t, err)
	return timing, report
}

func TestTimesAndBillFollowFromTheOrder(t *testing.T) {
	board, problem := assembled(t)
	timing, report := timed(t, board, problem)
	for ref, want := range map[manual.Ref]float64{a: 0, b: 4, c: 2, d: 8} {
		if got := timing.At(ref).Start; got != want {
			t.Errorf("%s starts at %v, want %v", board.TaskName(ref), got, want)
		}
	}
	if report.Makespan != 10 || report.Cost != 4 || timing.Why(b) != "when the data from a is there" {
		t.Errorf("makespan %v, cost %v, %q", report.Makespan, report.Cost, timing.Why(b))
	}
	must(t, board.Hold(d, 9))
	if _, report = timed(t, board, problem); report.Makespan != 11 || report.Cost != 5 {
		t.Errorf("held into a second interval: makespan %v, cost %v", report.Makespan, report.Cost)
	}
	board.ReleaseAll()
	if _, report = timed(t, board, problem); report.Makespan != 10 {
		t.Errorf("released: makespan %v", report.Makespan)
	}
}

func TestDependantsWaitForATaskThatIsTakenOff(t *testing.T) {
	board, problem := assembled(t)
	board.Drop(fast, 0)
	if timing, _ := timed(t, board, problem); timing.At(d).Placed() || timing.Schedule.Workflows[0].Dropped != "2 tasks not placed yet" {
		t.Errorf("got %+v", timing.Schedule.Workflows[0])
	}
	must(t, board.Place(b, manual.Spot{}))
	if timing, _ := timed(t, board, problem); timing.At(b).Start != 8 || timing.At(d).Start != 12 {
		t.Errorf("b should go between c and d: %+v", timing.Schedule.Workflows[0])
	}
	must(t, board.Shift(b, -1))
	if timing, _ := timed(t, board, problem); timing.At(b).Start != 2 {
		t.Errorf("b should now run before c: %+v", timing.Schedule.Workflows[0])
	}
}

func TestImpossibleMovesSayWhy(t *testing.T) {
	for want, move := range map[string]func(*manual.Board) error{
		"c needs 500 MB of memory, and fast has 100 MB":                func(x *manual.Board) error { return x.Place(c, manual.Spot{Machine: fast}) },
		"d is not allowed on fast; try slow":                           func(x *manual.Board) error { return x.Place(d, manual.Spot{Machine: fast}) },
		"slow has no instance 2":                                       func(x *manual.Board) error { return x.Place(a, manual.Spot{Instance: 2}) },
		"c would run before a on slow #0, but c needs the result of a": func(x *manual.Board) error { return x.Shift(c, -1) },
		"d would run before a on slow #0, but d depends on a through":  func(x *manual.Board) error { x.TakeOff(c); return x.Shift(d, -1) },
		"b would run before a on slow #0":                              func(x *manual.Board) error { return x.Place(b, manual.Spot{Before: &a}) },
		"d needs the result of b, so place b first":                    func(x *manual.Board) error { x.TakeOff(b); return x.Place(d, manual.Spot{}) },
		"a is already the first on slow #0":                            func(x *manual.Board) error { return x.Shift(a, -1) },
		"there is no other instance of fast":                           func(x *manual.Board) error { return x.Lease(fast) },
		"not -1 s":                                                     func(x *manual.Board) error { return x.Hold(a, -1) },
	} {
		board, _ := assembled(t)
		if err := move(board); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWrittenSchedulesAreChecked(t *testing.T) {
	for lanes, want := range map[string]string{
		`{"machine": "slo"}`:                                             `schedule[0].machine: unknown machine "slo"`,
		`{"machine": "slow", "tasks": [{"task": "e"}]}`:                  `schedule[0].tasks[0].task: unknown task "e"`,
		`{"machine": "slow", "tasks": [{"task": "a"}, {"task": "a"}]}`:   "a is placed twice",
		`{"machine": "slow"}, {"machine": "slow"}`:                       "slow #0 is listed twice",
		`{"machine": "fast", "instance": 1}`:                             "fast has no instance 1",
		`{"machine": "fast", "tasks": [{"task": "c"}]}`:                  "needs 500 MB",
		`{"machine": "slow", "tasks": [{"task": "b"}, {"task": "a"}]}`:   "schedule: b would run before a",
		`{"machine": "slow", "tasks": [{"workflow": "v", "task": "a"}]}`: `unknown workflow "v"`,
	} {
		s, problem, err := scenario.Load([]byte(`{"algorithm": {"id": "manual"}, "schedule": [` + lanes + `],` + diamond[1:]))
		must(t, err)
		if _, err := engine.Schedule(s, problem, engine.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTasksWaitOutFailures(t *testing.T) {
	board, problem := assembled(t)
	problem.Platform.Outages = []model.Outage{{Machine: slow, From: 5, Until: 7, Cause: model.Failed}}
	if timing, _ := timed(t, board, problem); timing.At(a).Start != 0 || timing.At(c).Start != 7 {
		t.Errorf("c should start after the failure: %+v", timing.Schedule.Workflows[0])
	}
	problem.Platform.Outages[0].Until = model.Inf
	if _, err := board.Time(); err == nil || !strings.Contains(err.Error(), "c cannot run on slow #0") {
		t.Errorf("got %v", err)
	}
}

func TestAHandMadeScheduleComparesAndExplains(t *testing.T) {
	board, problem := assembled(t)
	s := &scenario.Scenario{Schedule: board.Write()}
	first := func() engine.Comparison {
		for row, err := range engine.Compare(s, problem, engine.Options{}) {
			must(t, err)
			return row
		}
		panic("no rows")
	}
	if row := first(); row.Algorithm != scenario.Manual || row.Makespan != 10 || row.Cost != 4 {
		t.Errorf("got %+v", row)
	}
	run, err := engine.ScheduleWith(scenario.Manual, s, problem, engine.Options{Explain: true})
	must(t, err)
	if got := run.Explain(2).Text; got != "b starts on fast at 4 s, when the data from a is there." {
		t.Errorf("got %q", got)
	}
	s.FollowTask("w", "d", "")
	if row := first(); !strings.HasSuffix(row.Lacks, "3 of 4 tasks placed") {
		t.Errorf("got %+v", row)
	}
}

func TestEveryAlgorithmsScheduleSurvivesAsAHandMadeOne(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 10, Workflows: 3})
		problem := arbitrary.Problem(t, s)
		for _, algorithm := range algo.Catalogue() {
			if algorithm.Group == algo.Search {
				continue
			}
			original, err := engine.ScheduleWith(algorithm.ID, s, problem, engine.Options{})
			if _, lacks := errors.AsType[plan.Lack](err); lacks {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			board, err := manual.From(problem, original.Schedule)
			if err != nil {
				t.Fatalf("%s: %v", algorithm.ID, err)
			}
			s.Schedule = board.Write()
			copied, err := engine.ScheduleWith(scenario.Manual, s, problem, engine.Options{})
			if err != nil {
				t.Fatalf("%s: %v", algorithm.ID, err)
			}
			if len(original.Result().Aborted) == 0 && math.Abs(copied.Report.Cost-original.Report.Cost) > 1e-6 {
				t.Fatalf("%s: cost %v became %v", algorithm.ID, original.Report.Cost, copied.Report.Cost)
			}
			for w, outcome := range original.Schedule.Workflows {
				for task, was := range outcome.Placements {
					if is := copied.Schedule.Workflows[w].Placements[task]; is.Machine != was.Machine || math.Abs(is.Start-was.Start) > 1e-6 {
						t.Fatalf("%s: %+v became %+v", algorithm.ID, was, is)
					}
				}
			}
		}
	})
}

func TestAnyMovesLeaveAScheduleThatPassesTheChecker(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		problem := arbitrary.Problem(t, arbitrary.Scenario(t, arbitrary.Shape{Tasks: 5, Workflows: 2}))
		below := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "n") }
		var lanes []scenario.Lane
		for range 40 {
			board, err := manual.Read(problem, lanes)
			if err != nil {
				t.Fatal(err)
			}
			ref := manual.Ref{Workflow: below(len(problem.Workflows))}
			ref.Task = below(len(problem.Workflows[ref.Workflow].Tasks))
			switch below(8) {
			case 7:
				board.TakeOff(ref)
			case 6:
				err = board.Shift(ref, 2*below(2)-1)
			case 5:
				err = board.Hold(ref, float64(below(20)))
			default:
				err = board.Place(ref, manual.Spot{Machine: below(len(problem.Platform.Machines)), Instance: below(2)})
			}
			if err != nil {
				continue
			}
			timing, err := board.Time()
			if err == nil {
				_, err = verify.Check(problem, timing.Schedule)
			}
			if lanes = board.Write(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestPlacementsAreToldFromWorkflows(t *testing.T) {
	for text, want := range map[string]bool{
		"Task;Machine;Start\na;vm;0":                        true,
		`[{"task": "a", "machine": "vm", "start": 0}]`:      true,
		`{"algorithm": "mine", "placements": []}`:           true,
		"task,work,parents\nstart,1,\nmachine,1,start":      false,
		`{"name": "placements", "workflows": []}`:           false,
		"digraph { start -> task -> machine }":              false,
		`<adag name="task machine start"></adag>`:           false,
		"# a task may start on any machine\ntask,work\na,1": false,
	} {
		if manual.IsPlacements([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
