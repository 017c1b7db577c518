package generate

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"fogpath/core/model"
)

func build(id string, size int, seed int64) *Workflow {
	family, _ := Find(id)
	return Recipe{Family: family, Size: size, Seed: seed}.Build()
}

// eachSize builds a family at every size up to 300, and at a few large ones.
func eachSize(family Family, visit func(size int, w *Workflow, g *model.Graph)) {
	for _, size := range append(model.Indexes(301), 999, 1000, 1001, 1002, 5003) {
		if size > 0 && family.CheckSize(size) == nil {
			w := build(family.ID, size, int64(size))
			g, _ := model.NewGraph(len(w.Tasks), w.Edges)
			visit(size, w, &g)
		}
	}
}

func TestEverySizeIsExactAndWellFormed(t *testing.T) {
	for _, family := range Families() {
		if err := family.CheckSize(family.Suggested); err != nil || family.CheckSize(family.Least-1) == nil {
			t.Errorf("%s: its suggested size gives %v, or it accepts too few tasks", family.ID, err)
		}
		eachSize(family, func(size int, w *Workflow, g *model.Graph) {
			if len(w.Tasks) != size || len(w.Edges) > 10*size {
				t.Fatalf("%s %d has %d tasks and %d edges", family.ID, size, len(w.Tasks), len(w.Edges))
			}
			seen := map[[2]int]bool{}
			for _, e := range w.Edges {
				if e.From >= e.To || e.Data < 0 || seen[[2]int{e.From, e.To}] {
					t.Fatalf("%s %d has a backward, negative or repeated edge %v", family.ID, size, e)
				}
				seen[[2]int{e.From, e.To}] = true
			}
			for i, task := range w.Tasks {
				if task.Work <= 0 || (size > 1 && len(g.Parents(i))+len(g.Children(i)) == 0) {
					t.Fatalf("%s %d: task %d has no work or no neighbour", family.ID, size, i)
				}
			}
		})
	}
}

func TestEntriesAndExitsAreOfTheRightKinds(t *testing.T) {
	for id, want := range map[string]struct{ entries, exits []string }{
		"montage":     {[]string{"mProjectPP"}, []string{"mJPEG"}},
		"cybershake":  {[]string{"ExtractSGT"}, []string{"ZipSeis", "ZipPSA"}},
		"epigenomics": {[]string{"fastqSplit"}, []string{"pileup"}},
		"ligo":        {[]string{"TmpltBank"}, []string{"Thinca"}},
		"sipht":       {[]string{"Patser", "Findterm", "RNAMotif", "Transterm", "Blast"}, []string{"SRNA_annotate"}},
		"fork-join":   {[]string{"fork"}, []string{"join"}},
	} {
		family, _ := Find(id)
		eachSize(family, func(size int, w *Workflow, g *model.Graph) {
			for i, task := range w.Tasks {
				if (len(g.Parents(i)) == 0) != slices.Contains(want.entries, task.Kind) || (len(g.Children(i)) == 0 && !slices.Contains(want.exits, task.Kind)) {
					t.Fatalf("%s %d: a %s has %d parents and %d children", id, size, task.Kind, len(g.Parents(i)), len(g.Children(i)))
				}
			}
		})
	}
}

func TestWeightsVaryWithinTheirRangeAndWithTheSeed(t *testing.T) {
	for _, family := range Families() {
		recipe := Recipe{Family: family, Size: family.Suggested, Seed: 1}
		w := recipe.Build()
		if !reflect.DeepEqual(w, recipe.Build()) || reflect.DeepEqual(w, build(family.ID, family.Suggested, 2)) {
			t.Errorf("%s does not follow its seed", family.ID)
		}
		// The bounds have more digits than are kept, so rounding alone would leave them.
		narrow := Range{0.70001, 0.70199}
		recipe.Work, recipe.Data = &narrow, &narrow
		for i, w := range []*Workflow{w, recipe.Build()} {
			var works, data []float64
			for _, task := range w.Tasks {
				works = append(works, task.Work)
			}
			for _, e := range w.Edges {
				data = append(data, e.Data)
			}
			for _, values := range [][]float64{works, data} {
				if low, high := slices.Min(values), slices.Max(values); low == high || (i == 1 && (low < narrow.Min || high > narrow.Max)) {
					t.Errorf("%s has weights from %v to %v", family.ID, low, high)
				}
			}
		}
	}
}

func TestRandomGraphsKeepThePapersRanges(t *testing.T) {
	family, _ := Find("random")
	mostParents, mostChildren := 0, 0
	eachSize(family, func(size int, w *Workflow, g *model.Graph) {
		for i, task := range w.Tasks {
			mostParents, mostChildren = max(mostParents, len(g.Parents(i))), max(mostChildren, len(g.Children(i)))
			if task.Work < 5 || task.Work > 20 || slices.ContainsFunc(g.Parents(i), func(a model.Arc) bool { return a.Data < 5 || a.Data > 20 }) {
				t.Fatalf("size %d: task %d has work %v and edges %v", size, i, task.Work, g.Parents(i))
			}
		}
	})
	if mostParents != 10 || mostChildren != 10 {
		t.Errorf("up to %d parents and %d children, want 10", mostParents, mostChildren)
	}
}

func TestDSLabDrawsEverySizeInItsRange(t *testing.T) {
	for id, want := range map[string][2]int{"dsl-35": {6, 35}, "dsl-75": {36, 75}} {
		var sizes []int
		for seed := range int64(400) {
			w := build(id, 0, seed)
			g, _ := model.NewGraph(len(w.Tasks), w.Edges)
			sizes = append(sizes, len(w.Tasks))
			for i, task := range w.Tasks {
				instructions := task.Work * DSLabMIPS
				if instructions < 2_609_999 || instructions > 2_700_001 || task.Memory < 20 || task.Memory > 4000 || task.Disk < 1 || task.Disk > 400 {
					t.Fatalf("%s: %+v", id, task)
				}
				if (len(g.Parents(i)) == 0) != (i == 0) || (len(g.Children(i)) == 0) != (i == len(w.Tasks)-1) {
					t.Fatalf("%s, seed %d: task %d is a second entry or exit", id, seed, i)
				}
			}
		}
		if got := [2]int{slices.Min(sizes), slices.Max(sizes)}; got != want {
			t.Errorf("%s has sizes %v, want %v", id, got, want)
		}
	}
}

func TestFasterServicesAreDearerAndSpanTenfold(t *testing.T) {
	for _, family := range Families() {
		for _, task := range (Recipe{Family: family, Size: family.Suggested, Services: true}).Build().Tasks {
			fastest, slowest := task.Offers[0], task.Offers[9]
			if fastest.Time != task.Work || math.Abs(slowest.Time/fastest.Time-10) > 1e-9 || math.Abs(fastest.Cost/slowest.Cost-10) > 0.005 {
				t.Fatalf("%s: work %v, offers %v", family.ID, task.Work, task.Offers)
			}
			for s, offer := range task.Offers[1:] {
				if faster := task.Offers[s]; offer.Time <= faster.Time || offer.Cost >= faster.Cost {
					t.Fatalf("%s: offers %v", family.ID, task.Offers)
				}
			}
		}
	}
}

func TestStreamIsPoissonAndVariesOneThingAtATime(t *testing.T) {
	long := Stream{Count: 20_000, Rate: 0.5, Origins: []string{"a", "b"}, Seed: 3}.Arrivals(100)
	longGaps, fromA := 0.0, 0.0
	for i, arrival := range long[1:] {
		if arrival.Time-long[i].Time > 2 {
			longGaps++
		}
		if arrival.Origin == "a" {
			fromA++
		}
	}
	// A gap exceeds the mean with probability 1/e.
	for name, ratio := range map[string]float64{"span": (long[19_999].Time - 100) / 40_000, "long gaps": longGaps / 20_000 * math.E, "origin": fromA / 10_000} {
		if math.Abs(ratio-1) > 0.03 {
			t.Errorf("%s is %v of what is expected", name, ratio)
		}
	}
	if short := (Stream{Count: 5, Rate: 0.5, Origins: []string{"a", "b"}, Seed: 3}).Arrivals(100); !slices.Equal(short, long[:5]) {
		t.Errorf("%v does not begin %v", short, long[:5])
	}
	for i, arrival := range (Stream{Count: 5, Seed: 3}).Arrivals(100) {
		if arrival != (Arrival{Time: 100, Seed: long[i].Seed}) {
			t.Errorf("without a rate or origins: %+v", arrival)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	const size = 100_000
	for _, family := range Families() {
		if family.CheckSize(size) == nil {
			b.Run(fmt.Sprint(family.ID, "/", size), func(b *testing.B) {
				for b.Loop() {
					Recipe{Family: family, Size: size}.Build()
				}
			})
		}
	}
}
