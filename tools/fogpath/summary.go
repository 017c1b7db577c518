package main

import (
	"fmt"
	"strconv"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/verify"
)

func (p *page) summary(run *engine.Run) {
	report := run.Report
	p.line("%s: %s", run.Algorithm.Name, run.Headline())
	rows := [][]string{
		{"Makespan", model.Seconds(report.Makespan)},
		{"Cost", model.Number(report.Cost)},
		{"Tasks", tasksRun(run) + ", on " + model.Counted(len(report.Instances), "instance")},
		{"Utilisation", percent(report.Utilisation)},
	}
	if len(report.Tiers) > 1 {
		for _, tier := range report.Tiers {
			rows = append(rows, []string{"  " + tier.Tier.String(), percent(tier.Utilisation) + ", " + model.Counted(tier.Tasks, "task")})
		}
	}
	if len(report.Workflows) > 1 {
		rows = append(rows, workloadRows(report.Metrics)...)
	}
	rows = append(rows, []string{"Data moved", model.Number(report.DataMoved) + " MB"})
	if report.Energy > 0 {
		rows = append(rows, []string{"Energy", model.Number(report.Energy) + " J"})
	}
	if run.Seconds > 0 {
		rows = append(rows, []string{"Solve time", milliseconds(run.Seconds)})
	}
	p.table("  ", rows)
	p.line("%s", run.Quality().Text)
	if run.Unfinished() == "" {
		p.failures(run)
	}
	for _, note := range run.Notes() {
		p.line("%s", note)
	}
}

// tasksRun leaves out those that were dropped.
func tasksRun(run *engine.Run) string {
	done, all := 0, run.Problem.TaskCount()
	for _, tier := range run.Report.Tiers {
		done += tier.Tasks
	}
	if done < all {
		return fmt.Sprintf("%d of %d", done, all)
	}
	return strconv.Itoa(all)
}

func workloadRows(metrics verify.Metrics) [][]string {
	spread := func(d *verify.Distribution) string {
		if d == nil {
			return "n/a"
		}
		return fmt.Sprintf("mean %s, median %s, 95th percentile %s", model.Seconds(d.Mean), model.Seconds(d.P50), model.Seconds(d.P95))
	}
	return [][]string{
		{"Success rate", percent(metrics.SuccessRate)},
		{"Waiting", spread(metrics.Waiting)},
		{"Response", spread(metrics.Response)},
		{"Work on fog", percent(metrics.FogShare)},
	}
}

// failures says what held up or dropped the first few workflows that failed.
func (p *page) failures(run *engine.Run) {
	const mostListed = 5
	listed := 0
	for w, measured := range run.Report.Workflows {
		if measured.Status == verify.OnTime {
			continue
		}
		if listed++; listed > mostListed {
			p.line("--json lists the rest.")
			return
		}
		if id := run.Problem.Workflows[w].ID; measured.Status == verify.Dropped {
			p.line("%s is dropped: %s", id, run.Schedule.Workflows[w].Dropped)
		} else {
			chain := plan.List(len(measured.Chain), func(i int) string { return run.TaskName(measured.Chain[i]) })
			p.line("%s is %s late through the chain %s.", id, model.Seconds(-measured.Slack), chain)
		}
	}
}
