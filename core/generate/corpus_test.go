package generate_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"fogpath/core/formats"
	"fogpath/core/internal/corpus"
	"fogpath/core/scenario"
)

// profile sums a workflow's figures by kind of task and by kind of edge.
type profile map[string]*struct{ count, sum float64 }

func (p profile) note(name string, value float64) {
	if p[name] == nil {
		p[name] = &struct{ count, sum float64 }{}
	}
	p[name].count++
	p[name].sum += value
}

func (p profile) add(w scenario.Workflow) {
	kinds := map[string]string{}
	for _, task := range w.Tasks {
		kind, _, _ := strings.Cut(task.Kind, "_chr")
		kinds[task.ID] = kind
		p.note("work of "+kind, *task.Work)
		p.note("input of "+kind, task.Input)
	}
	for _, edge := range w.Edges {
		p.note("data from "+kinds[edge.From]+" to "+kinds[edge.To], edge.Data)
	}
}

// Each file is one random draw itself, so a figure that it holds only a few of
// is held less tightly. SIPHT's largest public file has lost its sizes.
func TestFamiliesResembleThePegasusWorkflows(t *testing.T) {
	const seeds = 20
	for file, family := range map[string]string{
		"Montage_25": "montage", "Montage_100": "montage", "Montage_1000": "montage",
		"CyberShake_1000": "cybershake", "Epigenomics_100": "epigenomics", "Epigenomics_997": "epigenomics",
		"Inspiral_30": "ligo", "Inspiral_1000": "ligo", "Sipht_100": "sipht",
	} {
		t.Run(file, func(t *testing.T) {
			imported, err := formats.Import(formats.File{Name: file, Data: corpus.Read(t, "dax/"+file+".xml")})
			if err != nil {
				t.Fatal(err)
			}
			public, ours, size := profile{}, profile{}, len(imported.Scenario.Workflows[0].Tasks)
			public.add(imported.Scenario.Workflows[0])
			made, _, faults := scenario.Generated(scenario.Generate{Family: family, Size: size, Count: new(seeds)}).ExpandWorkflows()
			for _, w := range made {
				ours.add(w)
			}
			if got, want := slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(public)); !slices.Equal(got, want) {
				t.Fatalf("faults %v\ngot  %q\nwant %q", faults, got, want)
			}
			for name, want := range public {
				tolerance := 0.35
				if want.count >= 100 {
					tolerance = 0.1
				}
				count, mean, wantMean := ours[name].count/seeds, ours[name].sum/ours[name].count, want.sum/want.count
				if math.Abs(count-want.count) > max(1.5, 0.07*want.count) || math.Abs(mean-wantMean) > tolerance*wantMean {
					t.Errorf("%s: %v with mean %.4g, want %v with mean %.4g", name, count, mean, want.count, wantMean)
				}
			}
		})
	}
}
