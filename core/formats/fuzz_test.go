package formats

import (
	"strings"
	"testing"

	"fogpath/core/verify"
)

// checkSound holds for any input: no panic, and what is accepted compiles.
// Fogpath's own JSON is exempt from the latter, as its meaning is checked later.
func checkSound(t *testing.T, files ...File) {
	imported, err := Import(files...)
	if err == nil && imported.Kind == Workflows && !strings.HasSuffix(imported.Notes[0], "a workflow's JSON.") {
		mustCompile(t, imported)
	}
}

func fuzzFiles(f *testing.F, seeds ...File) {
	for _, seed := range seeds {
		f.Add(seed.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkSound(t, File{Data: data}) })
}

func FuzzDAX(f *testing.F) { fuzzFiles(f, fixture(f, "diamond.dax")) }

func FuzzJSON(f *testing.F) {
	fuzzFiles(f, fixture(f, "diamond-1.3.json"), fixture(f, "diamond-1.5.json"), fixture(f, "diamond-saga.json"), fixture(f, "diamond-scenario.json"), profile)
}

func FuzzDOT(f *testing.F) {
	fuzzFiles(f, fixture(f, "diamond.dot"), pasted("a b [work=2, memory=5]\n{a b} -> c, d → e"),
		pasted(`strict digraph "g" { node [Weight=2]; subgraph s { "a" + "b":p -> <c> [Weight=1] } /* c */ "Number of processors"=2 }`))
}

func FuzzSTG(f *testing.F) {
	fuzzFiles(f, fixture(f, "diamond.stg"), pasted("2 4\n0 1 0\n1 2 1\n0 5\n"), pasted("1 2 1 0\n2 3 1 1\n"))
}

func FuzzTaskList(f *testing.F) {
	fuzzFiles(f, fixture(f, "tasks.csv"), pasted("a\t1\nb\t2 min\ta\n"), pasted("Plan\n#;Name;Time (h);After;Successors\n1;a;1.000,5;;2\n2;b;0:10:00;a\nTotal;;3\n"))
}

func FuzzMatrices(f *testing.F) {
	f.Add(fixture(f, "connectivity.csv").Data, fixture(f, "times.csv").Data, append(fixture(f, "bandwidth.csv").Data, "Startup,1,0,0\n"...))
	f.Fuzz(func(t *testing.T, a, b, c []byte) {
		imported, err := Import(File{Data: a}, File{Data: b}, File{Data: c})
		if err == nil && len(imported.Scenario.Workflows) == 1 && imported.Kind == Workflows {
			mustCompile(t, imported)
		}
	})
}

func FuzzPlacements(f *testing.F) {
	problem, schedule, report := scheduled(f)
	f.Add(result.Data)
	f.Add(PlacementsCSV(problem, schedule, report))
	f.Fuzz(func(t *testing.T, data []byte) {
		if schedule, err := ReadPlacements(problem, data); err == nil {
			if report, err := verify.Check(problem, schedule); err == nil && schedule.Workflows[0].Dropped == "" && report.Makespan < 2.09 {
				t.Errorf("accepted a makespan of %v, below the critical path", report.Makespan)
			}
		}
	})
}
