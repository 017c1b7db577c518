// Package arbitrary draws small valid scenarios for property tests.
package arbitrary

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Check is rapid.Check from a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Shape bounds what is drawn.
type Shape struct {
	// Tasks is the most in one workflow.
	Tasks, Workflows int
	// Uniform is the papers' cloud: one site of unlimited machines that differ
	// only in speed and price, all leases or all services.
	Uniform bool
}

// Scenario draws a scenario whose workflows all have deadlines. Unless the shape
// is uniform it mixes sites, counts, billing, boot times, budgets, inputs, tasks
// that fit only some machines and tasks that take no time.
func Scenario(t *rapid.T, shape Shape) *scenario.Scenario {
	d := drawer{t, shape}
	s := &scenario.Scenario{Version: scenario.Version, Platform: d.platform()}
	for w := range d.between(1, max(1, shape.Workflows)) {
		s.Workflows = append(s.Workflows, d.workflow(fmt.Sprint("w", w), s.Platform))
	}
	return s
}

// Problem compiles a scenario that must be valid.
func Problem(t rapid.TB, s *scenario.Scenario) *model.Problem {
	t.Helper()
	problem, err := s.Compile()
	if err != nil {
		t.Fatalf("%v\n%s", err, scenario.Format(s))
	}
	return problem
}

type drawer struct {
	t *rapid.T
	Shape
}

func (d drawer) between(least, most int) int { return rapid.IntRange(least, most).Draw(d.t, "n") }

func (d drawer) oneIn(n int) bool { return d.between(1, n) == n }

func (d drawer) mixedIn(n int) bool { return !d.Uniform && d.oneIn(n) }

// amount is whole more often than not, since ties are where faults hide.
func (d drawer) amount(most int) float64 {
	if d.oneIn(4) {
		return float64(d.between(0, most*7)) / 7
	}
	return float64(d.between(0, most))
}

func pick[T any](d drawer, values ...T) T { return values[d.between(0, len(values)-1)] }

func (d drawer) platform() *scenario.Platform {
	p := &scenario.Platform{Bandwidth: new(1 + d.amount(4)), Latency: pick(d, 0, 0, 0.5)}
	if !d.Uniform {
		for i := range d.between(1, 3) {
			p.Sites = append(p.Sites, scenario.Site{ID: fmt.Sprint("s", i), Tier: pick(d, model.TierNames...), X: d.amount(9)})
			for j := range i {
				p.Links = append(p.Links, scenario.Link{From: p.Sites[j].ID, To: p.Sites[i].ID, Bandwidth: new(0.5 + d.amount(4)), Latency: new(d.amount(2)), Price: pick(d, 0.0, 100)})
			}
		}
	}
	billing, interval := pick(d, "lease", "service"), pick(d, 5.0, 10, 60)
	for i := range d.between(1, 4) {
		m := scenario.Machine{ID: fmt.Sprint("m", i), Speed: new(pick(d, 1, 0.5, 2, 3)), Price: d.amount(5), Billing: billing, Interval: new(interval), Count: new(scenario.Unlimited)}
		if !d.Uniform {
			d.vary(&m, p)
		}
		p.Machines = append(p.Machines, m)
	}
	return p
}

func (d drawer) vary(m *scenario.Machine, p *scenario.Platform) {
	m.Site, m.Billing, m.Interval = pick(d, p.Sites...).ID, pick(d, "lease", "lease", "usage", "service"), new(pick(d, 5.0, 10, 60))
	m.BusyWatts, m.IdleWatts = 10, 2
	if m.Billing != "service" {
		m.Count = new(pick(d, 1, 2, 3, scenario.Unlimited))
	}
	if m.Billing == "lease" && d.oneIn(3) {
		m.Boot = d.amount(3)
	}
	if d.oneIn(4) {
		m.Memory = new(100.0)
	}
}

func (d drawer) workflow(id string, p *scenario.Platform) scenario.Workflow {
	w := scenario.Workflow{ID: id, Deadline: new(d.amount(120))}
	if d.mixedIn(2) {
		w.Arrival, w.Origin = d.amount(20), pick(d, p.Sites...).ID
	}
	if d.mixedIn(4) {
		w.Budget = new(d.amount(60))
	}
	// Edges follow a shuffled order, so that nothing can rely on the tasks' own.
	order := rapid.Permutation(model.Indexes(d.between(1, d.Tasks))).Draw(d.t, "order")
	sparseness := d.between(2, 8)
	for i, t := range order {
		w.Tasks = append(w.Tasks, d.task(fmt.Sprint("t", i), p))
		for _, parent := range order[:i] {
			if d.oneIn(sparseness) {
				w.Edges = append(w.Edges, scenario.Edge{From: fmt.Sprint("t", parent), To: fmt.Sprint("t", t), Data: d.amount(8)})
			}
		}
	}
	return w
}

// task always fits the machine that it calls home.
func (d drawer) task(id string, p *scenario.Platform) scenario.Task {
	task, home := scenario.Task{ID: id, Work: new(d.amount(12))}, pick(d, p.Machines...)
	if d.mixedIn(4) {
		task.Times = map[string]float64{home.ID: d.amount(12), pick(d, p.Machines...).ID: d.amount(12)}
		task.Work = pick(d, task.Work, nil)
	}
	if d.mixedIn(5) {
		task.Only = []string{pick(d, home.ID, home.Site)}
	}
	if home.Memory == nil && d.mixedIn(4) {
		task.Memory = 200
	}
	if home.Billing == "service" && d.mixedIn(2) {
		task.Costs = map[string]float64{home.ID: d.amount(9)}
	}
	if d.mixedIn(4) {
		task.Input = d.amount(8)
	}
	return task
}
