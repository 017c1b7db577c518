package scenario

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fogpath/core/generate"
	"fogpath/core/model"
)

func generatedText(platform, fields string) []byte {
	return fmt.Appendf(nil, `{"platform": %q, "workflows": [{"id": "w", %s}]}`, platform, fields)
}

func loadGenerated(t *testing.T, platform, fields string) []*model.Workflow {
	t.Helper()
	_, problem, err := Load(generatedText(platform, fields))
	if err != nil {
		t.Fatal(err)
	}
	return problem.Workflows
}

// Links name generators, so a digest here never changes: add a new family instead.
func TestGeneratorsNeverChange(t *testing.T) {
	released := map[string]string{
		"montage":     "e6fc3817da780c35",
		"cybershake":  "6285f47e21704518",
		"epigenomics": "d0207a08038453ab",
		"ligo":        "2365dfeaecb6057e",
		"sipht":       "d8e784b53cbdb916",
		"random":      "dd1dd3798e0220e9",
		"fork-join":   "3b81a5f61f2c13bd",
		"chain":       "a1082f2df3d6fc4d",
		"dsl-35":      "91a3161fd4e797d3",
		"dsl-75":      "d0197fc9105f4761",
	}
	for _, family := range generate.Families() {
		large := 1000
		if family.Most > 0 {
			large = 0
		}
		recipes := []Generate{
			{Size: large, Seed: -5},
			{Size: family.Suggested, Services: true},
			{Size: family.Suggested, Work: &Range{5, 10}, Data: &Range{0, 0.5}},
			{Size: min(large, family.Suggested), Count: new(5), Rate: new(0.3), Origins: []string{"device"}, DeadlineFactor: new(1.5)},
		}
		for extra := range 12 {
			recipes = append(recipes, Generate{Size: family.Least + extra, Seed: int64(extra)})
		}
		var all []Workflow
		for _, g := range recipes {
			g.Family = family.ID
			complete, err := Generated(g).Complete()
			if err == nil {
				_, err = complete.Compile()
			}
			if err != nil {
				t.Fatalf("%+v: %v", g, err)
			}
			all = append(all, complete.Workflows...)
		}
		if got := digestOf(all); got != released[family.ID] {
			t.Errorf("changed: %q: %q,", family.ID, got)
		}
	}
	if len(generate.Families()) != len(released) {
		t.Errorf("%d families, but %d released", len(generate.Families()), len(released))
	}
}

func TestStreamInheritsFromItsEntry(t *testing.T) {
	workflows := loadGenerated(t, "classroom", `"arrival": 10, "deadline": 50, "budget": 7,
		"generate": {"family": "dsl-35", "count": 40, "rate": 2, "origins": ["device", "west"], "deadlineFactor": 9}`)
	if len(workflows) != 40 || workflows[0].Arrival != 10 {
		t.Fatalf("%d workflows, the first at %v", len(workflows), workflows[0].Arrival)
	}
	origins, sizes := map[int]bool{}, map[int]bool{}
	for i, w := range workflows {
		if w.ID != fmt.Sprint("w-", i+1) || w.Deadline != w.Arrival+50 || w.Budget != 7 || w.Arrival < workflows[max(0, i-1)].Arrival {
			t.Errorf("%s arrives at %v with deadline %v and budget %v", w.ID, w.Arrival, w.Deadline, w.Budget)
		}
		origins[w.Origin], sizes[len(w.Tasks)] = true, true
	}
	if want := map[int]bool{0: true, 1: true, 2: true, 3: true, 4: true}; !reflect.DeepEqual(origins, want) || len(sizes) < 10 {
		t.Errorf("origins %v, sizes %v", origins, sizes)
	}
}

func TestDeadlineFactorScalesEachCriticalPath(t *testing.T) {
	for _, w := range loadGenerated(t, "classroom", `"generate": {"family": "fork-join", "size": 5, "count": 9, "rate": 1, "deadlineFactor": 2}`) {
		path := w.Tasks[0].Work + max(w.Tasks[1].Work, w.Tasks[2].Work, w.Tasks[3].Work) + w.Tasks[4].Work
		if math.Abs(w.Deadline-w.Arrival-2*path) > 1e-9 {
			t.Errorf("%s has %v s for a path of %v s", w.ID, w.Deadline-w.Arrival, path)
		}
	}
}

func TestExpansionKeepsListedWorkflowsInPlace(t *testing.T) {
	listed := Workflow{ID: "own", Tasks: []Task{{ID: "a", Work: new(1.0)}}}
	s := Scenario{Workflows: []Workflow{
		{ID: "many", Generate: &Generate{Family: "chain", Size: 2, Count: new(2)}},
		listed,
		{ID: "one", Origin: "east", Generate: &Generate{Family: "chain", Size: 2}},
	}}
	workflows, source, faults := s.ExpandWorkflows()
	if !slices.Equal(source, []int{0, 0, 1, 2}) || faults != nil {
		t.Fatalf("sources %v, faults %v", source, faults)
	}
	if last := workflows[3]; !reflect.DeepEqual(workflows[2], listed) || last.ID != "one" || last.Origin != "east" || s.Workflows[0].Tasks != nil {
		t.Errorf("got %+v from %+v", workflows, s.Workflows)
	}
}

func TestBadGeneratorsGetOneFaultInTheRightPlace(t *testing.T) {
	const stream = `"generate": {"family": "chain", "size": 3, "count": 500`
	for _, c := range []struct{ fields, path, words string }{
		{`"generate": {"family": "montag", "size": 20}`, "generate.family", `did you mean "montage"`},
		{`"generate": {"family": "montage", "size": 10}`, "generate.size", "at least 11"},
		{`"generate": {"family": "montage"}`, "generate.size", "at least 11"},
		{`"generate": {"family": "dsl-35", "size": 36}`, "generate.size", "6 to 35"},
		{`"generate": {"family": "chain", "size": 100001}`, "generate.size", "limit of 100000"},
		{`"generate": {"family": "chain", "size": 9000000000000, "count": 3}`, "generate.size", "limit of 100000"},
		{`"generate": {"family": "chain", "size": 1, "count": 9000000000000}`, "generate.count", "limit of 100000"},
		{`"generate": {"family": "dsl-75", "count": 2000}`, "generate.count", "limit of 100000"},
		{`"generate": {"family": "chain", "size": 1, "count": 0}`, "generate.count", "at least 1"},
		{`"generate": {"family": "chain", "size": 1, "rate": 1}`, "generate.rate", `needs a "count"`},
		{stream + `, "rate": 0}`, "generate.rate", "more than 0"},
		{stream + `, "deadlineFactor": -1}`, "generate.deadlineFactor", "more than 0"},
		{stream + `, "work": {"min": 2, "max": 1}}`, "generate.work.max", `at least "min"`},
		{stream + `, "data": {"min": -1, "max": 1}}`, "generate.data.min", "negative"},
		{stream + `, "services": true}`, "generate.services", `preset "saas"`},
		{stream + `, "origins": ["east", "cabinat"]}`, "generate.origins[1]", `did you mean "cabinet"`},
		{stream + `, "origins": ["device"]}`, "generate.origins[0]", "no device site"},
		{stream + `, "origins": [` + strings.Repeat(`"east",`, MaxSites) + `"east"]}`, "generate.origins", "limit of 2000"},
		{stream + `, "origins": ["east"]}, "origin": "east"`, "generate.origins", "not both"},
		{stream + `}, "tasks": [{"id": "a", "work": 1}]`, "generate", "not both"},
		{stream + `}, "origin": "eest"`, "origin", `did you mean "east"`},
		{stream + `}, "deadline": -1`, "deadline", "negative"},
	} {
		text := generatedText(DefaultPreset, c.fields)
		_, _, err := Load(text)
		if err == nil {
			t.Errorf("%s was accepted", c.fields)
			continue
		}
		faults := Located(err, text)
		if len(faults) != 1 || faults[0].Path != "workflows[0]."+c.path || faults[0].Line == 0 || !strings.Contains(faults[0].Message, c.words) {
			t.Errorf("%s:\ngot %v\nwant %q at %s", c.fields, err, c.words, c.path)
		}
	}
}

func TestListedWorkCountsAgainstTheLimits(t *testing.T) {
	for limit, listed := range map[string]Workflow{
		"more tasks": {Tasks: make([]Task, MaxTasks-2)},
		"more edges": {Edges: make([]Edge, MaxEdges-1)},
	} {
		s := Scenario{Workflows: []Workflow{{ID: "w", Generate: &Generate{Family: "chain", Size: 3}}, listed}}
		if _, _, faults := s.ExpandWorkflows(); len(faults) != 1 || !strings.Contains(faults[0].Message, limit) {
			t.Errorf("want %q, got %v", limit, faults)
		}
		s.Workflows[0].Generate.Size = 2
		if _, _, faults := s.ExpandWorkflows(); faults != nil {
			t.Errorf("at the limit: %v", faults)
		}
	}
}

func BenchmarkCompileStream(b *testing.B) {
	for _, count := range []int{100, 1000} {
		s := Generated(Generate{Family: "dsl-75", Count: &count, Rate: new(3.0), Origins: []string{"device"}})
		s.Platform.Preset = "cpea-paper"
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Compile(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
