package lesson

import (
	"fmt"
	"slices"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/trace"
)

// decision asks which tasks the algorithm takes next, and where it puts them.
// Each half earns half of the points; the place counts only for the right tasks.
type decision struct {
	run      *engine.Run
	number   int
	index    int
	step     *trace.Step
	workflow *model.Workflow
	// before is the schedule so far, and used the instances in it.
	before *model.Schedule
	used   map[[2]int]bool
	chosen string
}

// decisionStep finds the nth step, from 1, that chooses a machine.
func (r *runner) decisionStep(algorithm *scenario.Algorithm, n int) (*engine.Run, int, error) {
	run, err := r.run(algorithm, true)
	if err != nil {
		return nil, 0, err
	}
	steps := decidingSteps(run.Trace)
	if n < 1 || n > len(steps) {
		return nil, 0, fmt.Errorf("%s makes %s here, so there is no decision %d", run.Algorithm.Name, model.Counted(len(steps), "decision"), n)
	}
	return run, steps[n-1], nil
}

func decidingSteps(t *trace.Trace) []int {
	return slices.DeleteFunc(model.Indexes(len(t.Steps)), func(i int) bool { return !t.Steps[i].Decides || len(t.Steps[i].Tasks) == 0 })
}

// lastDecision is the sentence of the last decision before a step.
func lastDecision(run *engine.Run, step int) string {
	for _, earlier := range slices.Backward(run.Trace.Steps[:step]) {
		if earlier.Decides {
			return "Just now, " + earlier.Text
		}
	}
	return ""
}

func newDecision(d *Desk, asked *scenario.Question) (*decision, error) {
	run, index, err := d.decisionStep(asked.Algorithm, asked.Decision)
	if err != nil {
		return nil, err
	}
	q := &decision{run: run, number: asked.Decision, index: index, step: &run.Trace.Steps[index], before: model.NewSchedule(d.problem), used: map[[2]int]bool{}}
	q.workflow = d.problem.Workflows[0]
	if index > 0 {
		q.before = run.Trace.At(d.problem, index-1).Schedule
	}
	for _, at := range q.before.Workflows[0].Placements {
		q.used[[2]int{at.Machine, at.Instance}] = true
	}
	at := run.Trace.At(d.problem, index).Schedule.Workflows[0].Placements[q.step.Tasks[0]]
	if !at.Placed() {
		return nil, fmt.Errorf("decision %d of %s puts no task on an instance; ask for another", asked.Decision, run.Algorithm.Name)
	}
	q.chosen = q.label(at.Machine, at.Instance)
	return q, nil
}

func (q *decision) harmless() int { return q.index }

// label names an instance. The unused ones of a machine are alike, so they share a name.
func (q *decision) label(machine, instance int) string {
	platform := q.run.Problem.Platform
	if m := &platform.Machines[machine]; m.Count > 1 && m.Billing != model.Service && !q.used[[2]int{machine, instance}] {
		return "a new " + m.ID
	}
	return platform.InstanceName(machine, instance)
}

func (q *decision) options() (labels []string) {
	inUse := make([][]int, len(q.run.Problem.Platform.Machines))
	for key := range q.used {
		if key[0] != model.None {
			inUse[key[0]] = append(inUse[key[0]], key[1])
		}
	}
	for m, instances := range inUse {
		slices.Sort(instances)
		for _, instance := range instances {
			labels = append(labels, q.label(m, instance))
		}
		if len(instances) < q.run.Problem.Platform.Machines[m].Count {
			labels = append(labels, q.label(m, model.None))
		}
	}
	return slices.Compact(labels)
}

func (q *decision) show(page *Page, answer scenario.Answer) {
	name, what := q.run.Algorithm.Name, "Which task does it take %s, and where does it put it?"
	if slices.ContainsFunc(q.run.Trace.Steps, func(s trace.Step) bool { return s.Decides && len(s.Tasks) > 1 }) {
		what, page.Several = "Which tasks does it take %s, and where does it put them?", true
	}
	page.Ask = fmt.Sprintf("%s has made %s. "+what, name, model.Counted(q.number-1, "decision"), "next")
	if q.number == 1 {
		page.Ask = fmt.Sprintf("%s is about to begin. "+what, name, "first")
	}
	page.Context = lastDecision(q.run, q.index)
	page.showChoices(emptyPlan(q.run.Problem))
	if q.index > 0 {
		if figures := q.run.Explain(q.index - 1).Tasks; len(figures.Columns) > 0 {
			page.Facts = append(page.Facts, Facts{name + "'s figures so far", true, figures})
		}
	}
	if answer.Revealed {
		answer, _ = q.solve()
		page.Solution = q.step.Text
	}
	page.showTasks(q.workflow, answer.Tasks)
	page.Instances, page.Instance = q.options(), answer.Instance
}

func (q *decision) mark(answer scenario.Answer) verdict {
	marked := taskIndexes(q.workflow, answer.Tasks)
	if !slices.Equal(slices.Sorted(slices.Values(marked)), slices.Sorted(slices.Values(q.step.Tasks))) {
		return wrong(0, "%s", q.whyNot(marked))
	}
	if answer.Instance == q.chosen {
		return right("%s", q.step.Text)
	}
	tasks := "Yes, it takes " + q.names(q.step.Tasks) + "."
	if !slices.Contains(q.options(), answer.Instance) {
		return wrong(0.5, "%s Now choose where.", tasks)
	}
	for _, c := range q.step.Candidates {
		if c.Placed() && q.label(c.Machine, c.Instance) == answer.Instance {
			return wrong(0.5, "%s But not to %s: next to the best choice, that %s.", tasks, answer.Instance, c.Verdict)
		}
	}
	return wrong(0.5, "%s But %s is not among its best choices.", tasks, answer.Instance)
}

func (q *decision) names(tasks []int) string {
	return plan.List(len(tasks), func(i int) string { return q.workflow.Tasks[tasks[i]].ID })
}

// whyNot says what is wrong with a choice of tasks.
func (q *decision) whyNot(marked []int) string {
	name := q.run.Algorithm.Name
	if len(marked) == 0 {
		return "No task is marked yet."
	}
	for _, t := range marked {
		id := q.workflow.Tasks[t].ID
		switch {
		case slices.Contains(q.step.Tasks, t):
		case q.before.Workflows[0].Placements[t].Placed():
			return id + " is already placed."
		case len(q.step.Tasks) > 1:
			return fmt.Sprintf("%s is not among the %d tasks that %s takes now.", id, len(q.step.Tasks), name)
		default:
			return fmt.Sprintf("%s does not take %s yet: another task comes before it.", name, id)
		}
	}
	return fmt.Sprintf("Right so far, but %s takes %s with it.", name, model.Counted(len(q.step.Tasks)-len(marked), "more task"))
}

func (q *decision) solve() (scenario.Answer, error) {
	return scenario.Answer{Tasks: taskIDs(q.workflow, q.step.Tasks), Instance: q.chosen}, nil
}
