package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/algo"
	"fogpath/core/engine"
)

const (
	nineTaskFile = "../../core/scenario/examples/nine-task.json"
	heftFile     = "../../core/scenario/examples/heft-paper.json"
	cameraFile   = "../../core/scenario/examples/camera.json"
)

func call(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = execute(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func output(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	status, stdout, stderr := call(stdin, args...)
	if status != 0 {
		t.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func resultOf(t *testing.T, stdin string, args ...string) (result engine.Result) {
	t.Helper()
	if err := json.Unmarshal([]byte(output(t, stdin, append(args, "--json")...)), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}

func TestDroppedWorkIsNotCountedAsRun(t *testing.T) {
	const oneDropped = `{"workflows": [{"id": "a", "deadline": 50, "tasks": [{"id": "t", "work": 1}]}, {"id": "b", "deadline": 50, "tasks": [{"id": "t", "work": 99}]}],
		"platform": {"machines": [{"id": "m"}]}, "algorithm": {"id": "cpea"}}`
	wantWords(t, output(t, oneDropped, "run", "-"), "1 of 2, on 1 instance")
	wantWords(t, output(t, oneDropped, "compare", "-"), "No other that drops as few workflows")
}

func TestAnUnfinishedScheduleIsNotCalledDropped(t *testing.T) {
	const half = `{"workflows": [{"id": "w", "tasks": [{"id": "a", "work": 1}, {"id": "b", "work": 2}]}], "platform": {"machines": [{"id": "m"}]},
		"algorithm": {"id": "manual"}, "schedule": [{"machine": "m", "tasks": [{"task": "a"}]}]}`
	if text := output(t, half, "run", "-"); strings.Contains(text, "dropped") || !strings.Contains(text, "1 of 2 tasks placed") {
		t.Error(text)
	}
}

func TestExplainSaysWhatTheCandidatesFiguresMean(t *testing.T) {
	wantWords(t, output(t, "", "run", nineTaskFile, "--algorithm", "deadline-ddep", "--explain"), "\nDEP: Dynamic", "\nTQ: Time quality", "\nQM: TQ + CQ")
}

func TestFlagsChangeTheScenario(t *testing.T) {
	for args, want := range map[string][2]float64{
		nineTaskFile:                    {29, 14},
		nineTaskFile + " --deadline 40": {33, 12},
		nineTaskFile + " --algorithm deadline-ddep --option mode=literal": {26, 34},
		heftFile + " --algorithm cpop":                                    {86, 0},
		heftFile + " --processors 1 --adapt-tasks":                        {400.0 / 3, 0},
	} {
		got := resultOf(t, "", append([]string{"run"}, strings.Fields(args)...)...)
		if got.Makespan-want[0] > 1e-9 || want[0]-got.Makespan > 1e-9 || got.Cost != want[1] {
			t.Errorf("%s: makespan %v and cost %v, not %v", args, got.Makespan, got.Cost, want)
		}
	}
}

func TestFailuresNameTheirCauseAndStatus(t *testing.T) {
	for _, c := range []struct {
		stdin, args string
		status      int
		says        string
	}{
		{"", "frobnicate", 2, "unknown command"},
		{"", "run", 2, "at least 1 arg"},
		{"", "run " + heftFile + " --dealine 3", 2, "unknown flag"},
		{"", "run " + heftFile + " --algorithm haft", 2, `did you mean "heft"?`},
		{"", "run " + heftFile + " --option policy", 2, "NAME=VALUE"},
		{"", "run " + nineTaskFile + " --algorithm sc-pcp --option policy=fare", 2, `did you mean "fair"?`},
		{"", "run " + heftFile + " --deadline NaN", 2, "--deadline takes"},
		{"", "run " + heftFile + " --platform ec3", 2, `did you mean "ec2"?`},
		{"", "run " + heftFile + " --processors 0", 2, "--processors takes"},
		{"", "run " + heftFile + " --pane gantt", 2, "--pane takes"},
		{"", "run " + heftFile + " --csv no/such/a.csv", 1, "cannot write no/such/a.csv"},
		{"", "generate mantage", 2, `did you mean "montage"?`},
		{"", "run missing.xml", 1, "missing.xml"},
		{"", "run -", 1, "empty"},
		{"", "run v1:q1Yq", 1, "cut off"},
		{"", "serve nowhere", 1, "holds no built site"},
		{"", "run " + heftFile + " --algorithm ic-pcp", 1, "Try --deadline 120."},
		{"", "run " + heftFile + " --platform ec2", 1, `no machine for task "t1"`},
		{"{\"workflows\":[{\"id\":\"w\",\n\"tasks\":[{\"id\":\"a\",\"work\":-1}]}]}", "run -", 1, "line 2, column 27"},
		{`{"workflows":[{"id":"w","tasks":[{"id":"a","work":1}]}],"algorithm":{"id":"haft"}}`, "run -", 1, "column 75: algorithm.id"},
	} {
		if status, stdout, stderr := call(c.stdin, strings.Fields(c.args)...); status != c.status || stdout != "" || !strings.Contains(stderr, c.says) {
			t.Errorf("%s: status %d, output %q, error %q; want %d and %q", c.args, status, stdout, stderr, c.status, c.says)
		}
	}
}

func TestALinkAndAConversionGiveTheSameRun(t *testing.T) {
	want := resultOf(t, "", "run", cameraFile)
	link := strings.TrimSpace(output(t, "", "link", cameraFile, "--base", "https://example.org/lab/#old"))
	wantWords(t, link, "https://example.org/lab/#v1:")
	for _, got := range []engine.Result{resultOf(t, "", "run", link), resultOf(t, output(t, "", "convert", cameraFile), "run", "-")} {
		if got.Cost != want.Cost || got.Placements[3] != want.Placements[3] {
			t.Errorf("got %+v, not %+v", got, want)
		}
	}
}

func TestCheckAcceptsAResultAndRefusesATamperedOne(t *testing.T) {
	result := output(t, "", "run", nineTaskFile, "--json")
	if checked := resultOf(t, strings.Replace(result, `"cost": 14`, `"cost": 1`, 1), "check", nineTaskFile, "-"); checked.Cost != 14 {
		t.Errorf("the bill is %v, not 14", checked.Cost)
	}
	status, _, stderr := call(strings.Replace(result, `"machine": "S3", "instance": 0, "start": 0`, `"machine": "S3", "instance": 1, "start": 0`, 1), "check", nineTaskFile, "-")
	if wantWords(t, stderr, "double-booked"); status != 1 {
		t.Errorf("the status is %d", status)
	}
}

func TestRunWritesItsFiles(t *testing.T) {
	svg, table := filepath.Join(t.TempDir(), "a.svg"), filepath.Join(t.TempDir(), "a.csv")
	wantWords(t, output(t, "", "run", nineTaskFile, "--svg", svg, "--csv", table), "IC-PCP: Finishes 1 s before the deadline")
	picture, _ := os.ReadFile(svg)
	wantWords(t, string(picture), "<svg", ">t9<")
	wantWords(t, output(t, "", "check", nineTaskFile, table), "Finishes 1 s before the deadline")
}

func TestAFileThatCannotBeWrittenLosesNoResult(t *testing.T) {
	if status, stdout, stderr := call("", "run", nineTaskFile, "--csv", t.TempDir()); status != badInput || !strings.Contains(stdout, "Makespan") || stderr == "" {
		t.Errorf("status %d, output %q, error %q", status, stdout, stderr)
	}
}

func TestExplainPrintsSentencesAndChangedCells(t *testing.T) {
	text := regexp.MustCompile(" +").ReplaceAllString(output(t, "", "run", nineTaskFile, "--explain"), " ")
	wantWords(t, text, "2. t2, t6 and t9 go to S2 #0", "S3 #0 (new) 0 41 -11 misses the deadline by 11 s", "t5 14* 17* 23", "LFT: Latest finish")
}

func TestOnlyAProvenMissIsCalledImpossible(t *testing.T) {
	wantWords(t, output(t, "", "run", nineTaskFile, "--deadline", "5"), "Misses the deadline by", "late through the chain", "t6 and t9", "is impossible")
	if text := output(t, "", "run", heftFile, "--deadline", "73"); strings.Contains(text, "impossible") || !strings.Contains(text, "Misses the deadline by 7 s") {
		t.Errorf("a schedule of 73 s exists, but:\n%s", text)
	}
}

func TestCompareListsEveryAlgorithm(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(output(t, "", "compare", heftFile, "--csv"), "\ufeff"))).ReadAll()
	if err != nil || len(rows) != len(algo.Catalogue())+1 || rows[1][0] != "heft" || rows[1][2] != "80" {
		t.Errorf("got %v, %v", rows, err)
	}
	wantWords(t, output(t, "", "compare", heftFile), "CPOP", "86 s", "Not run: IC-PCP needs a deadline")
}

func TestGenerateMakesWhatWasAsked(t *testing.T) {
	generated := output(t, "", "generate", "ligo", "--tasks", "40", "--seed", "3")
	if result := resultOf(t, generated, "run", "-"); len(result.Placements) != 40 || generated == output(t, "", "generate", "ligo", "--tasks", "40", "--seed", "4") {
		t.Errorf("there are %d tasks, or the seed does nothing", len(result.Placements))
	}
}

func TestNamesSendNoCommandsToATerminal(t *testing.T) {
	text := output(t, `{"workflows":[{"id":"\u001b[2J","deadline":0,"tasks":[{"id":"\u001b]0;x\u0007","work":1}]}]}`, "run", "-", "--explain")
	if strings.ContainsAny(text, "\x1b\x07") {
		t.Errorf("got %q", text)
	}
}

func TestTheManualsScenarioRuns(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenario.md")
	if err != nil {
		t.Fatal(err)
	}
	// 2 s of input, 3 s of cropping, 0.55 s of transfer and 5 s on the GPU.
	if result := resultOf(t, string(regexp.MustCompile("(?s)```json(.*?)```").FindSubmatch(manual)[1]), "run", "-"); result.Makespan != 10.55 || result.Cost != 3 {
		t.Errorf("got %+v", result.Figures)
	}
}
