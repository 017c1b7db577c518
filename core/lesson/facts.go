package lesson

import (
	"fmt"
	"slices"
	"strings"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// Facts is a table of the figures that a question is worked out from.
type Facts struct {
	Title string `json:"title"`
	// Needed says that the graph's notes do not give these figures.
	Needed bool `json:"needed"`
	engine.Table
}

// Note is a few words under a task in the graph, or on its edge to another.
type Note struct {
	Task int    `json:"task"`
	To   *int   `json:"to,omitempty"`
	Text string `json:"text"`
}

// The most machines whose run times fit in a table, and under a task.
const (
	mostMachines = 12
	mostInNote   = 3
)

// emptyPlan gives the estimates of a lone workflow.
func emptyPlan(problem *model.Problem) *plan.Plan {
	w := problem.Workflows[0]
	return plan.New(plan.NewFleet(problem.Platform), w, model.Indexes(len(problem.Platform.Machines)), w.Arrival)
}

func hasTransfers(p *plan.Plan) bool {
	return slices.ContainsFunc(p.Edges, func(e model.Edge) bool { return p.Estimates().Transfer(e.Data) > 0 })
}

// showGraph writes each task's time, its mean or else its least, on the graph
// and in tables, with the mean time of each transfer.
func (page *Page) showGraph(p *plan.Plan, least bool) {
	e := p.Estimates()
	times, which := e.Mean, "mean"
	if least {
		times, which = e.Least, "shortest"
	}
	page.Legend = "Under each task is its run time"
	if !slices.Equal(e.Least, e.Most) {
		page.Legend = "Under each task is its " + which + " run time"
	}
	for t := range p.Tasks {
		page.Notes = append(page.Notes, Note{Task: t, Text: model.Seconds(times[t])})
	}
	page.showEdges(p, false)
	page.showFacts(p, false, false)
}

// showChoices is showGraph for a question about where tasks should run. It has
// the time on each machine, and the prices.
func (page *Page) showChoices(p *plan.Plan) {
	same, few := slices.Equal(p.Estimates().Least, p.Estimates().Most), len(p.Machines) <= mostInNote
	page.Legend = "Under each task is its run time"
	if !same && !few {
		page.Legend = "Under each task is its range of run times"
	} else if !same {
		page.Legend += " on " + joined(p.Machines, func(m int) string { return p.Platform.Machines[m].ID })
	}
	for t := range p.Tasks {
		text := model.Seconds(p.Estimates().Most[t])
		switch able := slices.DeleteFunc(slices.Clone(p.Machines), func(m int) bool { return p.RunTime(t, m) == model.Inf }); {
		case len(able) == 1 && len(p.Machines) > 1:
			text += " on " + p.Platform.Machines[able[0]].ID
		case !same && few:
			text = joined(p.Machines, func(m int) string { return runTime(p, t, m) }) + " s"
		case !same:
			text = model.Number(p.Estimates().Least[t]) + " to " + text
		}
		page.Notes = append(page.Notes, Note{Task: t, Text: text})
	}
	page.showEdges(p, len(p.Platform.Sites) > 1)
	services := slices.ContainsFunc(p.Platform.Machines, func(m model.Machine) bool { return m.Billing == model.Service })
	if few && hasPrices(p.Platform) {
		page.Legend += " Prices: " + plan.List(len(p.Machines), func(m int) string {
			return p.Platform.Machines[m].ID + " is " + Tariff(&p.Platform.Machines[m])
		}) + "."
	}
	page.showFacts(p, services || (!same && !few), !few)
}

func joined(machines []int, text func(m int) string) string {
	parts := make([]string, len(machines))
	for i, m := range machines {
		parts[i] = text(m)
	}
	return strings.Join(parts, " / ")
}

func runTime(p *plan.Plan, t, machine int) string {
	if time := p.RunTime(t, machine); time < model.Inf {
		return model.Number(time)
	}
	return "–"
}

// showEdges ends the legend. Sizes are for where the time depends on the link.
func (page *Page) showEdges(p *plan.Plan, sizes bool) {
	if !hasTransfers(p) {
		page.Legend += "."
		return
	}
	switch {
	case sizes:
		page.Legend += ", and on each arrow its data."
	case len(p.Platform.Sites) > 1:
		page.Legend += ", and on each arrow the mean time to send its data."
	default:
		page.Legend += ", and on each arrow the time to send its data to another instance."
	}
	for _, edge := range p.Edges {
		text := model.Seconds(p.Estimates().Transfer(edge.Data))
		if sizes {
			text = model.Number(edge.Data) + " MB"
		}
		page.Notes = append(page.Notes, Note{edge.From, new(edge.To), text})
	}
}

func hasPrices(platform *model.Platform) bool {
	return slices.ContainsFunc(platform.Machines, func(m model.Machine) bool { return m.Price > 0 })
}

func (page *Page) showFacts(p *plan.Plan, needsTimes, needsPrices bool) {
	if hasPrices(p.Platform) {
		page.Facts = append(page.Facts, Facts{"Prices", needsPrices, prices(p.Platform)})
	}
	page.Facts = append(page.Facts, runTimes(p))
	page.Facts[len(page.Facts)-1].Needed = needsTimes
	if len(p.Edges) > 0 {
		page.Facts = append(page.Facts, transfers(p))
	}
}

func runTimes(p *plan.Plan) Facts {
	facts, machines := Facts{Title: "Run times"}, p.Machines
	if len(machines) > mostMachines {
		machines = nil
	}
	for _, m := range machines {
		facts.Columns = append(facts.Columns, trace.Column{Name: p.Platform.Machines[m].ID, Meaning: "Its run time there", Unit: "s"})
	}
	if machines == nil {
		facts.Columns = []trace.Column{{Name: "Mean", Meaning: "Over the instances that can run it", Unit: "s"}, {Name: "Shortest", Meaning: "On its fastest machine", Unit: "s"}}
	}
	for t, task := range p.Tasks {
		row := engine.Row{Name: task.ID}
		for _, m := range machines {
			cell := runTime(p, t, m)
			if p.RunTime(t, m) < model.Inf && p.Platform.Machines[m].Billing == model.Service {
				cell += " (" + model.Number(p.Platform.RunCost(&task, m)) + ")"
				facts.Title = "Run times, with prices in brackets"
			}
			row.Cells = append(row.Cells, cell)
		}
		if machines == nil {
			row.Cells = []string{model.Number(p.Estimates().Mean[t]), model.Number(p.Estimates().Least[t])}
		}
		facts.Rows = append(facts.Rows, row)
	}
	return facts
}

func prices(platform *model.Platform) (facts engine.Table) {
	facts.Columns = []trace.Column{{Name: "Price", Meaning: "What one instance costs"}}
	for _, m := range platform.Machines {
		facts.Rows = append(facts.Rows, engine.Row{Name: m.ID, Cells: []string{Tariff(&m)}})
	}
	return facts
}

// Tariff is a machine's price in words.
func Tariff(m *model.Machine) string {
	switch {
	case m.Price == 0 && m.Billing == model.Service:
		return "priced by task"
	case m.Price == 0:
		return "free"
	case m.Billing == model.Usage:
		return fmt.Sprintf("%s per busy %s", model.Number(m.Price), model.Seconds(m.Interval))
	}
	return fmt.Sprintf("%s per started %s", model.Number(m.Price), model.Seconds(m.Interval))
}

func transfers(p *plan.Plan) Facts {
	facts := Facts{Title: "Edges"}
	facts.Columns = []trace.Column{
		{Name: "Data", Meaning: "What the first task sends to the second", Unit: "MB"},
		{Name: "Transfer", Meaning: "The mean time between two instances. Within one instance it is 0", Unit: "s"},
	}
	for _, e := range p.Edges {
		facts.Rows = append(facts.Rows, engine.Row{
			Name: p.Tasks[e.From].ID + " → " + p.Tasks[e.To].ID, Cells: []string{model.Number(e.Data), model.Number(p.Estimates().Transfer(e.Data))},
		})
	}
	return facts
}
