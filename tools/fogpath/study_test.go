package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const smallStudy = `{
  "workloads": [{"generate": {"family": "random", "size": 12}}], "platforms": ["ddep-random"], "deadlines": {"factors": [0.1, 0.5]},
  "algorithms": [{"id": "heft"}, {"id": "ic-pcp"}], "seeds": 4, "metrics": ["cost"],
  "claims": [{"says": "IC-PCP is cheaper.", "metric": "cost", "algorithm": "IC-PCP", "against": "HEFT", "is": "lower"}]
}`

func TestAStudyReportsAlikeOnAnyCoresFromALinkAndFromShards(t *testing.T) {
	folder := t.TempDir()
	report := output(t, smallStudy, "study", "-", "--jobs", "1")
	wantWords(t, report, "= 16 runs", "Deadline factor", "Agrees: IC-PCP is cheaper.")
	merge := []string{"study", "--merge", "--svg", filepath.Join(folder, "charts")}
	for i := 3; i >= 1; i-- {
		file := filepath.Join(folder, fmt.Sprint(i, ".json"))
		if err := os.WriteFile(file, []byte(output(t, smallStudy, "study", "-", "--shard", fmt.Sprint(i, "/3"))), 0o666); err != nil {
			t.Fatal(err)
		}
		merge = append(merge, file)
	}
	link := strings.TrimSpace(output(t, smallStudy, "study", "-", "--link", "--base", "https://example.org/#v1:old"))
	wantWords(t, link, "https://example.org/#study:v1:")
	for _, args := range [][]string{{"study", "-", "--jobs", "5"}, {"study", link}, merge} {
		if got := output(t, smallStudy, args...); got != report {
			t.Errorf("%v:\n%s\nwant:\n%s", args, got, report)
		}
	}
	if svg, err := os.ReadFile(filepath.Join(folder, "charts", "cost.svg")); err != nil || !strings.Contains(string(svg), "IC-PCP") {
		t.Errorf("no chart (%v)", err)
	}
}

func TestOneRunOfAStudyCanBeRunAlone(t *testing.T) {
	runs := filepath.Join(t.TempDir(), "runs.csv")
	output(t, smallStudy, "study", "-", "--runs", runs)
	table, err := os.ReadFile(runs)
	if err != nil {
		t.Fatal(err)
	}
	result := resultOf(t, output(t, smallStudy, "study", "-", "--scenario", "2:3"), "run", "-")
	wantWords(t, string(table), fmt.Sprintf("\n2,\"Random graph, 12 tasks\",ddep-random,0.1,IC-PCP,3,%v,\n", result.Cost))
}

func TestStudyRefusals(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"cpae", badInput, `"cpea"`},
		{"- --shard 0/2", badUsage, "i from 1 to n"},
		{"- --shard 1/2 --csv x.csv", badUsage, "--merge"},
		{"- --full", badUsage, "built-in"},
		{"- --scenario 9:1", badInput, "no run with row 9"},
		{"- --merge", badInput, "not a whole shard"},
		{"- --csv no/such/folder/x.csv", badInput, "no/such/folder"},
	} {
		status, stdout, stderr := call(smallStudy, append([]string{"study"}, strings.Fields(c.args)...)...)
		if status != c.status || stdout != "" || !strings.Contains(stderr, c.says) {
			t.Errorf("%s: status %d: %s", c.args, status, stderr)
		}
	}
}
