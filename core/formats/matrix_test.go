package formats

import (
	"strings"
	"testing"

	"fogpath/core/model"
)

func matrices(t *testing.T) (connectivity, times, bandwidth File) {
	return fixture(t, "connectivity.csv"), fixture(t, "times.csv"), fixture(t, "bandwidth.csv")
}

func TestMatricesInAnyOrderWithoutNames(t *testing.T) {
	c, e, b := matrices(t)
	c.Name, e.Name, b.Name = "", "", ""
	for _, files := range [][]File{{c, e, b}, {c, b, e}, {e, c, b}, {e, b, c}, {b, c, e}, {b, e, c}} {
		wantOutline(t, diamondAsMatrix, files...)
	}
}

func TestMatricesAsPeopleSaveThem(t *testing.T) {
	c, e, b := matrices(t)
	for name, files := range map[string][]File{
		"semicolons":        {edited(t, c, ",", ";", ".", ","), edited(t, e, ",", ";", ".", ","), b},
		"title, margin":     {c, edited(t, e, "\n", "\n,", "TP,", "Run times,\n\n,TP,"), b},
		"total":             {c, pasted(string(e.Data) + "Total,13.5,1208.25,27\n"), b},
		"empty for zero":    {edited(t, c, ",0,", ",,", ",0,", ",,"), e, b},
		"labels differ":     {c, edited(t, e, "fetch", "T_0", "left", "T_1"), b},
		"rows sorted":       {c, edited(t, e, "fetch,4,5,9\nleft,2.5,1,7", "LEFT,2.5,1,7\nFETCH,4,5,9"), b},
		"with a power file": {c, {"x_task_power.csv", edited(t, e, "4,5,9", "1,1,1").Data}, e, b},
	} {
		t.Run(name, func(t *testing.T) { wantOutline(t, diamondAsMatrix, files...) })
	}
}

func TestBandwidthMatrix(t *testing.T) {
	c, e, b := matrices(t)
	p := mustCompile(t, mustImport(t, c, e, pasted(string(b.Data)+"Startup,3,0,0\n"))).Platform
	for ends, want := range map[[2]int]model.Link{{0, 1}: {Bandwidth: 2, Latency: 3}, {1, 0}: {Bandwidth: 2}, {1, 2}: {Bandwidth: 0.5}, {2, 1}: {Bandwidth: 4}} {
		if got := linkBetween(p, ends[0], ends[1]); got != want {
			t.Errorf("got %+v for %v, want %+v", got, ends, want)
		}
	}
	uniform := mustImport(t, c, e, edited(t, b, "0.5", "2", "4", "2")).Scenario.Platform
	if *uniform.Bandwidth != 2 || uniform.Sites != nil {
		t.Errorf("got %+v, want one site at 2 MB/s", uniform)
	}
	wantNote(t, mustImport(t, c, e, edited(t, b, "0.5", "0")).Notes, "free transfer")
	mirrored := mustImport(t, edited(t, c, "fetch,0,", "fetch,n/a,"), e, edited(t, b, "0.5", ""))
	if got := linkBetween(mustCompile(t, mirrored).Platform, 1, 2).Bandwidth; got != 4 {
		t.Errorf("got %v MB/s for an empty cell, want the other direction's 4", got)
	}
	wantNote(t, mirrored.Notes, "the other direction", "taken as no edge")
}

func TestAsManyTasksAsProcessors(t *testing.T) {
	imported := wantOutline(t, "a:map[P:1 Q:2] b:map[Q:4] | a>b:5", pasted("P,P,Q\nP,0,1\nQ,1,0"), pasted("T,P,Q\na,1,2\nb,-,4"), pasted("T,a,b\na,0,5\nb,0,0"))
	wantNote(t, imported.Notes, "cannot run the task")
}

func TestMatrixRefusals(t *testing.T) {
	c, e, b := matrices(t)
	wantRefusal(t, "here there are 2: connectivity.csv (4 by 4), times.csv (4 by 3)", c, e)
	wantRefusal(t, "do not fit together", c, edited(t, e, "merge,1,2,8\n", ""), b)
	wantRefusal(t, `times.csv: line 2: column "P1": the cell "#DIV/0!" is not a number`, c, edited(t, e, "fetch,4", "fetch,#DIV/0!"), b)
	wantRefusal(t, "line 3: the row has 1 cell more than the header", c, edited(t, e, "2.5", "2,5"), b)
	wantRefusal(t, "negative", c, edited(t, e, "2.5", "-1"), b)
	wantRefusal(t, `task "left" has no run time`, c, edited(t, e, "2.5,1,7", ",,"), b)
	wantRefusal(t, "connectivity.csv: the tasks form a cycle", edited(t, c, "merge,0,", "merge,1,"), e, b)
	wantRefusal(t, "needs a header row", pasted(strings.Repeat("0,18,12,9\n", 4)), e, b)
}
