package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/manual"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// target asks for a hand-made schedule that meets the deadlines and some limits.
// One that meets the deadlines but not the limits earns half of the points.
type target struct {
	desk  *Desk
	asked *scenario.Question
	// rival is the run to match or beat, or nil.
	rival *engine.Run
}

func newTarget(d *Desk, asked *scenario.Question) (q *target, err error) {
	q = &target{desk: d, asked: asked}
	if asked.Goal != "" {
		q.rival, err = d.run(asked.Algorithm, false)
	}
	return q, err
}

func hasDeadline(problem *model.Problem) bool {
	return slices.ContainsFunc(problem.Workflows, func(w *model.Workflow) bool { return w.Deadline < model.Inf })
}

func (q *target) show(page *Page, answer scenario.Answer) {
	problem := q.desk.problem
	var demands []string
	if w := problem.Workflows[0]; len(problem.Workflows) == 1 && hasDeadline(problem) {
		demands = append(demands, "meets the deadline of "+model.Seconds(w.Deadline-w.Arrival))
	} else if hasDeadline(problem) {
		demands = append(demands, "meets every deadline")
	}
	if q.asked.Makespan != nil {
		demands = append(demands, "finishes within "+model.Seconds(*q.asked.Makespan))
	}
	if q.asked.Cost != nil {
		demands = append(demands, "costs at most "+model.Number(*q.asked.Cost))
	}
	if q.rival != nil {
		demands = append(demands, q.rivalDemand())
	}
	if demands == nil {
		demands = []string{"runs every task"}
	}
	page.Ask = "Make a schedule that " + plan.List(len(demands), func(i int) string { return demands[i] }) + "."
	if len(problem.Workflows) == 1 {
		page.showChoices(emptyPlan(problem))
	}
	if answer.Revealed {
		page.Solution = "One schedule that does it is now in the picture."
	}
}

func (q *target) rivalDemand() string {
	words := map[string]string{"match": "finishes no later than", "beat": "finishes sooner than"}
	figure := model.Seconds(q.rival.Report.Makespan)
	if algo.MinimisesCost(q.desk.problem) {
		words, figure = map[string]string{"match": "costs no more than", "beat": "costs less than"}, model.Number(q.rival.Report.Cost)
	}
	return fmt.Sprintf("%s %s's %s", words[q.asked.Goal], q.rival.Algorithm.Name, figure)
}

func (q *target) mark(answer scenario.Answer) verdict {
	s := *q.desk.base
	s.Schedule = answer.Schedule
	run, err := engine.ScheduleWith(scenario.Manual, &s, q.desk.problem, engine.Options{})
	if err != nil {
		return wrong(0, "The schedule is not possible: %s.", scenario.Located(err, nil)[0].Message)
	}
	return q.judge(run)
}

// metBy reports whether an algorithm's schedule would be a right answer.
func (q *target) metBy(algorithm *scenario.Algorithm) bool {
	run, err := q.desk.run(algorithm, false)
	return err == nil && q.judge(run).share == 1
}

func (q *target) judge(run *engine.Run) verdict {
	report, tally := run.Report, run.Tally()
	switch {
	case run.Unfinished() != "":
		return wrong(0, "Not finished yet: %s.", run.Unfinished())
	case tally.Dropped > 0:
		return wrong(0, "Not finished yet: %s left out.", model.Counted(tally.Dropped, "workflow"))
	case tally.Late > 0:
		return wrong(0, "%s.%s", run.Headline(), chainOf(run))
	}
	var misses []string
	if limit := q.asked.Makespan; limit != nil && model.Less(*limit, report.Makespan) {
		misses = append(misses, fmt.Sprintf("It finishes at %s, which is %s too late.%s", model.Seconds(report.Makespan), model.Seconds(report.Makespan-*limit), chainOf(run)))
	}
	if limit := q.asked.Cost; limit != nil && model.Less(*limit, report.Cost) {
		misses = append(misses, fmt.Sprintf("It costs %s, which is %s too much.%s", model.Number(report.Cost), model.Number(report.Cost-*limit), waste(run)))
	}
	if miss := q.missesRival(run); miss != "" {
		misses = append(misses, miss)
	}
	switch {
	case misses == nil && report.Cost == 0:
		return right("It finishes at %s.", model.Seconds(report.Makespan))
	case misses == nil:
		return right("It finishes at %s and costs %s.", model.Seconds(report.Makespan), model.Number(report.Cost))
	case hasDeadline(run.Problem):
		return verdict{0.5, append([]string{"It is on time."}, misses...)}
	}
	return verdict{0, misses}
}

func (q *target) missesRival(run *engine.Run) string {
	if q.rival == nil {
		return ""
	}
	own, other, name := run.Report, q.rival.Report, q.rival.Algorithm.Name
	order := model.Compare(own.Makespan, other.Makespan)
	miss := fmt.Sprintf("It finishes at %s, and %s's at %s.%s", model.Seconds(own.Makespan), name, model.Seconds(other.Makespan), chainOf(run))
	if algo.MinimisesCost(run.Problem) {
		order = model.Compare(own.Cost, other.Cost)
		miss = fmt.Sprintf("It costs %s, and %s's costs %s.%s", model.Number(own.Cost), name, model.Number(other.Cost), waste(run))
	}
	if order < 0 || (order == 0 && q.asked.Goal == "match") {
		return ""
	}
	return miss
}

// chainOf names the tasks that decide when a lone workflow finishes.
func chainOf(run *engine.Run) string {
	const mostNamed = 12
	chain := run.Report.Workflows[0].Chain
	if len(run.Report.Workflows) > 1 || len(chain) < 2 || len(chain) > mostNamed {
		return ""
	}
	var names []string
	for _, ref := range chain {
		names = append(names, run.TaskName(ref))
	}
	return " The finish is set by " + strings.Join(names, " → ") + ", where each waits for the one before."
}

// waste points at the lease that pays most for idle time.
func waste(run *engine.Run) string {
	text, most := "", 0.0
	for _, instance := range run.Report.Instances {
		m, paid := &run.Problem.Platform.Machines[instance.Machine], instance.PaidUntil-instance.On
		if m.Billing != model.Lease || m.Price == 0 {
			continue
		}
		if wasted := instance.Cost * (paid - instance.Busy) / paid; model.Less(most, wasted) {
			most = wasted
			text = fmt.Sprintf(" You pay for %s of %s, and it works for %s.", model.Seconds(paid), run.Problem.Platform.InstanceName(instance.Machine, instance.Index), model.Seconds(instance.Busy))
		}
	}
	return text
}

// solve takes the first of the catalogue's schedules that does it. The searches come last.
func (q *target) solve() (scenario.Answer, error) {
	for _, algorithm := range algo.Catalogue() {
		run, err := q.desk.run(&scenario.Algorithm{ID: algorithm.ID}, false)
		if err != nil || q.judge(run).share < 1 {
			continue
		}
		if board, err := manual.From(q.desk.problem, run.Schedule); err == nil {
			return scenario.Answer{Schedule: board.Write()}, nil
		}
	}
	return scenario.Answer{}, errors.New("none of Fogpath's algorithms finds such a schedule, so there may be none")
}
