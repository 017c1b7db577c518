// Package generate makes seeded workflows and streams of arrivals.
//
// Links name a family and a seed in place of the tasks, so a released family
// never changes its output: not a figure, nor the order of its draws. A changed
// one gets a new id. Every family takes time linear in its size, and makes at
// most ten edges a task.
package generate

import (
	"fmt"

	"fogpath/core/portable"
)

// Family is one kind of workflow.
type Family struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	// Least is the fewest tasks that still have the family's shape.
	Least int `json:"least"`
	// Most is set only for a family defined by a range of sizes. Such a family
	// needs no size: it draws one.
	Most int `json:"most,omitempty"`
	// Suggested is a size to offer first.
	Suggested int `json:"suggested"`

	build func(b *builder, size int)
}

// Families lists the families in menu order.
func Families() []Family {
	return []Family{
		{
			ID: "montage", Title: "Montage", Least: 11, Suggested: 50, build: montage,
			Description: "Astronomy: projects sky images, fits their overlaps and joins them in a mosaic. Many short tasks, two narrow waists.",
		},
		{
			ID: "cybershake", Title: "CyberShake", Least: 7, Suggested: 50, build: cyberShake,
			Description: "Earthquake hazard: a few extractions each feed many seismograms. Wide, shallow and heavy in data.",
		},
		{
			ID: "epigenomics", Title: "Epigenomics", Least: 12, Suggested: 48, build: epigenomics,
			Description: "Genome mapping: splits reads into parallel pipelines, then merges them. One step takes nearly all the time.",
		},
		{
			ID: "ligo", Title: "LIGO Inspiral", Least: 6, Suggested: 50, build: ligo,
			Description: "Gravitational waves: groups of long searches, in two rounds that each end in a coincidence test.",
		},
		{
			ID: "sipht", Title: "SIPHT", Least: 13, Suggested: 60, build: sipht,
			Description: "Small-RNA search: independent copies of one pipeline, mixing tasks of a second with tasks of half an hour.",
		},
		{
			ID: "random", Title: "Random graph", Least: 2, Suggested: 20, build: randomGraph,
			Description: "After the Deadline-DDEP paper: up to 10 parents and children a task, with work and data from 5 to 20.",
		},
		{
			ID: "fork-join", Title: "Fork and join", Least: 3, Suggested: 12, build: forkJoin,
			Description: "One task feeds independent branches, and one collects them.",
		},
		{
			ID: "chain", Title: "Chain", Least: 1, Suggested: 8, build: chain,
			Description: "Each task waits for the one before.",
		},
		{
			ID: "dsl-35", Title: "DSL-35", Least: 6, Most: 35, Suggested: 20, build: dsLab,
			Description: "After the CPEA paper's lighter workload: sparse graphs of 6 to 35 similar tasks that need memory and disk.",
		},
		{
			ID: "dsl-75", Title: "DSL-75", Least: 36, Most: 75, Suggested: 55, build: dsLab,
			Description: "After the CPEA paper's heavier workload: the same tasks as DSL-35, 36 to 75 to a workflow.",
		},
	}
}

// Find returns the family with an id.
func Find(id string) (Family, bool) {
	for _, family := range Families() {
		if family.ID == id {
			return family, true
		}
	}
	return Family{}, false
}

// CheckSize says why the family cannot have a number of tasks, where 0 leaves
// the choice to the family.
func (f Family) CheckSize(size int) error {
	switch {
	case f.Most > 0 && size != 0 && (size < f.Least || size > f.Most):
		return fmt.Errorf("%s has %d to %d tasks, not %d; leave the size out to draw one", f.ID, f.Least, f.Most, size)
	case f.Most == 0 && size < f.Least:
		return fmt.Errorf("%s needs a size of at least %d, not %d", f.ID, f.Least, size)
	}
	return nil
}

// Range is the values from Min to Max.
type Range struct{ Min, Max float64 }

// Recipe determines one workflow.
type Recipe struct {
	Family Family
	// Size must pass the family's CheckSize.
	Size int
	Seed int64
	// Work and Data, when set, replace the family's own figures by uniform draws.
	Work, Data *Range
	// Services gives every task its Offers.
	Services bool
}

// Tasks is how many tasks Build will make, in constant time.
func (r Recipe) Tasks() int {
	if r.Size > 0 {
		return r.Size
	}
	return portable.NewRand(r.Seed).IntBetween(r.Family.Least, r.Family.Most)
}

// Build makes the workflow. Work, Data and Services do not affect its shape.
func (r Recipe) Build() *Workflow {
	seeds := portable.NewRand(r.Seed)
	size := r.Tasks()
	b := &builder{Workflow: Workflow{Tasks: make([]Task, 0, size)}, Rand: seeds.Fork()}
	r.Family.build(b, size)

	w, works, data, services := &b.Workflow, seeds.Fork(), seeds.Fork(), seeds.Fork()
	if r.Work != nil {
		for t := range w.Tasks {
			w.Tasks[t].Work = r.Work.draw(works)
		}
	}
	if r.Data != nil {
		for e := range w.Edges {
			w.Edges[e].Data = r.Data.draw(data)
		}
	}
	if r.Services {
		w.offerServices(services)
	}
	return w
}

func (r Range) draw(random *portable.Rand) float64 {
	return min(max(rounded(random.Between(r.Min, r.Max)), r.Min), r.Max)
}
