package study

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fogpath/core/engine"
	"fogpath/core/scenario"
)

// twoTasks takes 5 s on the fast machine, for 5, and 20 s on the slow one, for 2.
// Its critical path, with the 2 s transfer, is 7 s at the fastest and 22 s at the slowest.
const twoTasks = `{
  "workloads": [{"name": "pair", "workflows": [{"id": "w",
    "tasks": [{"id": "a", "work": 8}, {"id": "b", "work": 12}], "edges": [{"from": "a", "to": "b", "data": 2}]}]}],
  "platforms": [{"machines": [
    {"id": "fast", "speed": 4, "count": "unlimited", "price": 5, "interval": 10},
    {"id": "slow", "speed": 1, "count": "unlimited", "price": 1, "interval": 10}]}],
  "deadlines": {"factors": [1, 0]},
  "algorithms": [{"id": "heft"}, {"id": "ic-pcp"}],
  "seeds": 2,
  "metrics": ["makespan", "normalisedCost", "successRate"]
}`

const generated = `{
  "name": "=Small",
  "workloads": [{"generate": {"family": "random", "size": 12}}, {"seeds": 2, "generate": {"family": "dsl-35", "count": 3, "rate": 0.1}}],
  "platforms": ["ddep-random", "small-fog"],
  "deadlines": {"multiples": [1.5, 4]},
  "algorithms": [{"id": "heft", "name": "=HEFT"}, {"id": "ic-pcp"}],
  "seeds": 3,
  "metrics": ["cost", "makespan", "response"]
}`

func load(t testing.TB, text string) *Plan {
	t.Helper()
	p, err := Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runPart(t testing.TB, p *Plan, part Part) (records []Record) {
	t.Helper()
	for _, batch := range p.BatchesOf(part) {
		more, err := p.Run(batch, nil)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, more...)
	}
	return records
}

func collect(t testing.TB, p *Plan, records []Record) *Results {
	t.Helper()
	results, err := p.Collect(records)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-4*max(1, math.Abs(b)) }

func TestFiguresWorkedByHand(t *testing.T) {
	p := load(t, twoTasks)
	want := `row,workload,platform,deadline,algorithm,makespan,makespanMargin95,makespanRuns,normalisedCost,normalisedCostMargin95,normalisedCostRuns,successRate,successRateMargin95,successRateRuns
1,pair,platform 1,0,HEFT,5,0,2,2.5,0,2,100,0,2
2,pair,platform 1,0,IC-PCP,5,0,2,2.5,0,2,100,0,2
3,pair,platform 1,1,HEFT,5,0,2,2.5,0,2,100,0,2
4,pair,platform 1,1,IC-PCP,20,0,2,1,0,2,100,0,2
`
	if got := string(collect(t, p, runPart(t, p, Whole)).TableCSV()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestEachMeasureOfDeadline(t *testing.T) {
	for given, want := range map[string]float64{`"factors": [0.2]`: 10, `"multiples": [3]`: 21, `"seconds": [12.5]`: 12.5} {
		s, err := load(t, strings.Replace(twoTasks, `"factors": [1, 0]`, given, 1)).Scenario(0, 1)
		if err != nil || *s.Workflows[0].Deadline != want {
			t.Errorf("%s: want %v s, got %s (%v)", given, want, scenario.Format(s), err)
		}
	}
}

func TestEveryRunOpensAsAScenarioWithTheSameResult(t *testing.T) {
	p := load(t, generated)
	records := runPart(t, p, Whole)
	if len(records) != (3+2)*2*2*2 || len(records) != p.Runs() {
		t.Fatalf("%d records of %d runs", len(records), p.Runs())
	}
	makespans := map[float64]bool{}
	for _, record := range records {
		opened, err := p.Scenario(record.Cell, record.Seed)
		if err != nil {
			t.Fatal(err)
		}
		s, problem, err := scenario.Load(scenario.Format(opened))
		if err != nil {
			t.Fatal(err)
		}
		run, err := engine.Schedule(s, problem, engine.Options{})
		if err != nil || run.Report.Cost != record.Values["cost"] || run.Report.Makespan != record.Values["makespan"] {
			t.Fatalf("%s gives another result than %+v (%v)", s.Notes, record, err)
		}
		if record.Cell == 0 {
			makespans[run.Report.Makespan] = true
		}
	}
	if len(makespans) != 3 {
		t.Errorf("three seeds gave the makespans %v", makespans)
	}
	if _, err := p.Scenario(p.Cells()-1, 3); err == nil {
		t.Error("the second workload has only two seeds")
	}
}

func shardsOf(t *testing.T, p *Plan, count int) (shards []*Shard) {
	t.Helper()
	for number := count; number >= 1; number-- {
		part := Part{number, count}
		shard, err := scenario.Decode[Shard](scenario.Format(Shard{part.String(), *p.Study, runPart(t, p, part)}))
		if err != nil {
			t.Fatal(err)
		}
		shards = append(shards, shard)
	}
	return shards
}

func TestShardsMergeToTheWhole(t *testing.T) {
	p := load(t, generated)
	whole := collect(t, p, runPart(t, p, Whole))
	for _, count := range []int{1, 3, p.Batches() + 2} {
		merged, err := Merge(shardsOf(t, p, count))
		if err != nil || !slices.Equal(merged.RunsCSV(), whole.RunsCSV()) || !slices.Equal(merged.TableCSV(), whole.TableCSV()) {
			t.Errorf("%d shards differ from the whole (%v)", count, err)
		}
	}
	if csv := string(whole.RunsCSV()); !strings.Contains(csv, ",'=HEFT,") {
		t.Errorf("a name could run as a formula:\n%s", csv)
	}
}

func TestShardsThatDoNotMakeAWholeAreRefused(t *testing.T) {
	p := load(t, twoTasks)
	for want, spoil := range map[string]func([]*Shard) []*Shard{
		"missing: 3/3":           func(s []*Shard) []*Shard { return s[1:] },
		"shard 3/3 is given":     func(s []*Shard) []*Shard { return append(s, s[0]) },
		"not parts of one study": func(s []*Shard) []*Shard { s[1].Study.Seeds++; return s },
		"hold 7 runs":            func(s []*Shard) []*Shard { s[0].Records = s[0].Records[1:]; return s },
		"a run is given twice":   func(s []*Shard) []*Shard { s[0].Records[0] = s[1].Records[0]; return s },
		"no run with cell 9":     func(s []*Shard) []*Shard { s[0].Records[0].Cell = 9; return s },
		"a figure is not":        func(s []*Shard) []*Shard { s[0].Records[0].Values["makespan"] = 1e300; return s },
	} {
		if _, err := Merge(spoil(shardsOf(t, p, 3))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	for _, text := range []string{"0/3", "4/3", "2", "a/b", "1/999999999999"} {
		if _, err := ParsePart(text); err == nil {
			t.Errorf("%q was taken for a shard", text)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ old, new, path, message string }{
		{`"seeds": 3`, `"sedes": 3`, "sedes", `"seeds"`},
		{`"seeds": 3`, `"seeds": 0`, "seeds", "at least 1"},
		{`"seeds": 3`, `"seeds": 99999`, "seeds", "runs, and the limit is 100000"},
		{`"seeds": 3`, `"seeds": 999999999999999999`, "seeds", "the limit is"},
		{`"size": 12}`, `"size": 100000}, "seeds": 1000`, "seeds", "tasks in all"},
		{`"count": 3`, `"count": 999999999999999999`, "workloads", "the limit is"},
		{`{"seeds": 2, "generate": {"family": "dsl-35", "count": 3`, `{"seeds": 900, "generate": {"family": "dsl-35", "count": 100`, "seeds", "keeps the times"},
		{`"ic-pcp"}],
  "seeds": 3`, `"refine", "options": {"effort": 10000}}], "seeds": 300`, "seeds", "an effort of"},
		{`"random"`, `"randon"`, "workloads[0].generate.family", `"random"`},
		{`"small-fog"`, `"smal-fog"`, "platforms[1]", `"small-fog"`},
		{`"small-fog"`, `"ddep-random"`, "platforms[1]", "twice"},
		{`"ic-pcp"`, `"ic-pc"`, "algorithms[1].id", `"ic-pcp"`},
		{`"ic-pcp"`, `"sc-pcp", "options": {"policy": "far"}`, "algorithms[1].options.policy", `"fair"`},
		{`"deadlines": {"multiples": [1.5, 4]},`, ``, "algorithms[1]", "needs a deadline"},
		{`[1.5, 4]`, `[1.5], "seconds": [4]`, "deadlines", "one list"},
		{`[1.5, 4]`, `[-1]`, "deadlines.multiples", "from 0"},
		{`"cost"`, `"costs"`, "metrics[0]", `"cost"`},
		{`"seeds": 3`, `"seeds": 3, "claims": [{"says": "", "metric": "cost", "algorithm": "IC-PC", "value": 1}]`, "claims[0].algorithm", `"IC-PCP"`},
		{`"seeds": 3`, `"seeds": 3, "claims": [{"says": "", "metric": "cost", "algorithm": "IC-PCP", "is": "lower"}]`, "claims[0].is", `"against"`},
	} {
		_, err := Load([]byte(strings.Replace(generated, c.old, c.new, 1)))
		faults, _ := errors.AsType[scenario.Faults](err)
		if len(faults) == 0 || faults[0].Path != c.path || faults[0].Line == 0 || !strings.Contains(faults[0].Message, c.message) {
			t.Errorf("%s: got %v", c.new, err)
		}
	}
}

func TestAStoppedBatchGivesNoRecords(t *testing.T) {
	p := load(t, strings.Replace(generated, `"ic-pcp"`, `"refine"`, 1))
	asked := 0
	if records, err := p.Run(0, func() bool { asked++; return asked < 3 }); records != nil || !errors.Is(err, ErrStopped) {
		t.Errorf("got %v, %v", records, err)
	}
}

func TestLinksHoldTheStudy(t *testing.T) {
	for _, text := range []string{twoTasks, generated} {
		s := load(t, text).Study
		link := "https://example.org/fogpath/#" + EncodeLink(s)
		decoded, err := DecodeLink(link)
		if err != nil || !IsLink(link) || scenario.IsLink(link) || IsLink(text) || !reflect.DeepEqual(load(t, string(decoded)).Study, s) {
			t.Errorf("%s came back as %s (%v)", text, decoded, err)
		}
	}
}

func TestBuiltInStudiesAreValidAndRun(t *testing.T) {
	studies := []*Study{Starter()}
	for _, paper := range Papers() {
		studies = append(studies, paper.Build(false), paper.Build(true))
	}
	for _, example := range scenario.Examples() {
		s, err := scenario.Parse(example.Text)
		if err != nil {
			t.Fatal(err)
		}
		studies = append(studies, Around(s))
	}
	for _, s := range studies {
		p := load(t, string(scenario.Format(s)))
		records, err := p.Run(0, nil)
		if err != nil || len(records) != len(s.Algorithms) {
			t.Fatalf("%s: %v", s.Name, err)
		}
		results := collect(t, p, records)
		if len(results.Skipped()) > 0 || len(results.Findings()) != len(s.Claims) {
			t.Errorf("%s: %v", s.Name, results.Skipped())
		}
	}
}

// BenchmarkPapers times one seed of each quick study.
func BenchmarkPapers(b *testing.B) {
	for _, paper := range Papers() {
		s := paper.Build(false)
		s.Seeds = 1
		b.Run(paper.ID, func(b *testing.B) { timeStudy(b, string(scenario.Format(s))) })
	}
}

// BenchmarkSizes times a study of two runs, from its text to its table.
func BenchmarkSizes(b *testing.B) {
	for _, tasks := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(tasks), func(b *testing.B) {
			timeStudy(b, fmt.Sprintf(`{"workloads": [{"generate": {"family": "montage", "size": %d}}], "platforms": ["small-fog"],
				"deadlines": {"multiples": [3]}, "algorithms": [{"id": "heft"}, {"id": "cpop"}], "seeds": 1}`, tasks))
		})
	}
}

func timeStudy(b *testing.B, text string) {
	for b.Loop() {
		p := load(b, text)
		collect(b, p, runPart(b, p, Whole)).TableCSV()
	}
}
