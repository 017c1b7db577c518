package scenario_test

import (
	"cmp"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// runExample schedules an example, with its own algorithm and deadline unless given others.
func runExample(t *testing.T, id, algorithmID string, deadline float64) (*model.Problem, *model.Schedule, *verify.Report) {
	t.Helper()
	var text []byte
	for _, example := range scenario.Examples() {
		if example.ID == id {
			text = example.Text
		}
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
	}
	s, problem, err := scenario.Load(text)
	check(err)
	problem.Workflows[0].Deadline = cmp.Or(deadline, problem.Workflows[0].Deadline)
	algorithm, err := algo.Find(cmp.Or(algorithmID, s.Algorithm.ID))
	check(err)
	schedule, err := algorithm.Run(algo.Request{Problem: problem, Settings: algorithm.Defaults()})
	check(err)
	report, err := verify.Check(problem, schedule)
	check(err)
	return problem, schedule, report
}

func TestExamplesGiveTheFiguresInTheirNotes(t *testing.T) {
	for _, c := range []struct {
		example, algorithm string
		makespan, cost     float64
	}{
		{"nine-task", "", 29, 14},
		{"heft-paper", "", 80, 0},
		{"heft-paper", "cpop", 86, 0},
		{"peft-paper", "", 122, 0},
		{"peft-paper", "heft", 133, 0},
	} {
		if _, _, report := runExample(t, c.example, c.algorithm, 0); report.Makespan != c.makespan || report.Cost != c.cost {
			t.Errorf("%+v: got %v s at a cost of %v", c, report.Makespan, report.Cost)
		}
	}
}

func TestOpeningExampleUsesEveryTierInTime(t *testing.T) {
	problem, schedule, report := runExample(t, scenario.Examples()[0].ID, "", 0)
	tiers := map[model.Tier]bool{}
	for _, placement := range schedule.Workflows[0].Placements {
		tiers[problem.Platform.Sites[problem.Platform.Machines[placement.Machine].Site].Tier] = true
	}
	if len(tiers) != 3 || report.Makespan > problem.Workflows[0].Deadline {
		t.Errorf("it uses %v and ends at %v s", tiers, report.Makespan)
	}
}

func TestMoreTimeCostsLessWhereTheNotesSaySo(t *testing.T) {
	for example, algorithm := range map[string]string{"camera": "deadline-ddep", "ligo": "", "saas-montage": ""} {
		problem, _, tight := runExample(t, example, algorithm, 0)
		deadline := problem.Workflows[0].Deadline
		_, _, loose := runExample(t, example, algorithm, 2*deadline)
		if model.Less(deadline, tight.Makespan) || model.Less(2*deadline, loose.Makespan) || loose.Cost >= tight.Cost {
			t.Errorf("%s: %v s for %v, and with twice the time %v s for %v", example, tight.Makespan, tight.Cost, loose.Makespan, loose.Cost)
		}
	}
}
