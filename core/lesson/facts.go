package lesson

import (
	"fmt"
	"slices"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/trace"
)

// Facts is a table of the figures that a question is worked out from.
type Facts struct {
	Title string `json:"title"`
	engine.Table
}

// Note is a few words under a task in the graph, or on its edge to another.
type Note struct {
	Task int    `json:"task"`
	To   *int   `json:"to,omitempty"`
	Text string `json:"text"`
}

// mostMachines is the most that still make a readable table.
const mostMachines = 12

func emptyPlan(problem *model.Problem, workflow int) *plan.Plan {
	w := problem.Workflows[workflow]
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
	if hasTransfers(p) {
		page.Legend += ", and on each arrow the time to send its data"
		for _, edge := range p.Edges {
			page.Notes = append(page.Notes, Note{edge.From, new(edge.To), model.Seconds(e.Transfer(edge.Data))})
		}
	}
	page.Legend += "."
	page.showFacts(p)
}

func (page *Page) showFacts(p *plan.Plan) {
	page.Facts = append(page.Facts, runTimes(p))
	if slices.ContainsFunc(p.Platform.Machines, func(m model.Machine) bool { return m.Price > 0 }) {
		page.Facts = append(page.Facts, prices(p.Platform))
	}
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
			cell := model.Number(p.RunTime(t, m))
			if p.RunTime(t, m) == model.Inf {
				cell = "–"
			} else if p.Platform.Machines[m].Billing == model.Service {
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

func prices(platform *model.Platform) Facts {
	facts := Facts{Title: "Prices"}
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
