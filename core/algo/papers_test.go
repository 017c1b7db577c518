package algo_test

import (
	"fmt"
	"testing"

	"fogpath/core/scenario"
)

func nineTasks(t *testing.T, deadline float64, billing string) *scenario.Scenario {
	s := exampleScenario(t, "nine-task")
	s.Workflows[0].Deadline = &deadline
	for i := range s.Platform.Machines {
		s.Platform.Machines[i].Billing = billing
	}
	return s
}

// threeTypes is a workflow on the nine-task example's machines. Edges are from, to and time.
func threeTypes(t *testing.T, deadline float64, billing string, times [][3]float64, edges [][3]int) *scenario.Scenario {
	s := nineTasks(t, deadline, billing)
	w := &s.Workflows[0]
	w.Tasks, w.Edges = nil, nil
	for i, row := range times {
		w.Tasks = append(w.Tasks, scenario.Task{ID: fmt.Sprint("t", i+1), Times: map[string]float64{"S1": row[0], "S2": row[1], "S3": row[2]}})
	}
	for _, edge := range edges {
		w.Edges = append(w.Edges, scenario.Edge{From: fmt.Sprint("t", edge[0]), To: fmt.Sprint("t", edge[1]), Data: float64(edge[2])})
	}
	return s
}

func TestHEFTAndCPOPOnTheirPapersExample(t *testing.T) {
	heft := solveTraced(t, "heft", exampleScenario(t, "heft-paper"))
	wantSame(t, "HEFT", heft.runs(), "P3 0-9, P1 27-40, P3 9-28, P2 18-26, P3 28-38, P2 26-42, P3 38-49, P1 57-62, P2 56-68, P2 73-80")
	wantSame(t, "rank_u", heft.column("rank_u", 0), "108 77 80 80 69 63.33 42.67 35.67 44.33 14.67")
	wantSame(t, "HEFT's order", heft.decided(), "1 3 4 2 5 6 9 7 8 10")
	cpop := solveTraced(t, "cpop", exampleScenario(t, "heft-paper"))
	wantSame(t, "CPOP", cpop.runs(), "P2 0-16, P2 16-35, P1 28-39, P3 25-42, P2 35-48, P3 42-51, P1 39-46, P3 54-68, P2 65-77, P2 79-86")
	wantSame(t, "rank_d", cpop.column("rank_d", 0), "0 31 25 22 24 27 62.33 66.67 63.67 93.33")
}

func TestPEFTOnItsPapersExample(t *testing.T) {
	peft := solveTraced(t, "peft", exampleScenario(t, "peft-paper"))
	wantSame(t, "PEFT", peft.runs(), "P1 0-22, P1 29-51, P1 51-83, P1 22-29, P3 35-70, P2 29-46, P1 83-97, P2 54-77, P3 81-89, P2 106-122")
	wantSame(t, "OCT", peft.column("OCT P3", 0), "86 42 43 50 28 44 22 33 20 0")
	wantSame(t, "rank", peft.column("rank_oct", 0), "72.67 41 37 43.67 31 41.67 17 20.67 16.33 0")
	wantSame(t, "HEFT", solveTraced(t, "heft", exampleScenario(t, "peft-paper")).report.Makespan, 133)
}

func TestCostsOnTheNineTaskExample(t *testing.T) {
	for _, c := range []struct {
		choice, billing string
		// The cost and the makespan at deadlines 30 and 40.
		want [4]float64
	}{
		{"ic-pcp", "lease", [4]float64{14, 29, 12, 33}},
		{"ic-pcpd2", "lease", [4]float64{15, 29, 18, 32}},
		{"dccp", "lease", [4]float64{15, 29, 13, 34}},
		{"cd-pcp policy=optimized", "lease", [4]float64{14, 30, 12, 38}},
		{"cd-pcp policy=decrease-cost", "lease", [4]float64{14, 30, 12, 38}},
		{"cd-pcp policy=fair", "lease", [4]float64{14, 29, 12, 38}},
		{"deadline-ddep", "lease", [4]float64{16, 26, 14, 38}},
		{"deadline-ddep mode=literal", "lease", [4]float64{34, 26, 26, 35}},
		{"sc-pcp policy=optimized", "service", [4]float64{19, 27, 14, 38}},
		{"sc-pcp policy=decrease-cost", "service", [4]float64{19, 27, 14, 38}},
		{"sc-pcp policy=fair", "service", [4]float64{23, 30, 14, 38}},
		{"cd-pcp policy=optimized", "service", [4]float64{18, 28, 14, 38}},
		{"cd-pcp policy=decrease-cost", "service", [4]float64{18, 28, 14, 38}},
		{"cd-pcp policy=fair", "service", [4]float64{23, 30, 14, 38}},
		{"deadline-mdp", "service", [4]float64{22, 30, 18, 34}},
	} {
		tight, loose := solveTraced(t, c.choice, nineTasks(t, 30, c.billing)).report, solveTraced(t, c.choice, nineTasks(t, 40, c.billing)).report
		wantSame(t, c.choice+" on "+c.billing, [4]float64{tight.Cost, tight.Makespan, loose.Cost, loose.Makespan}, c.want)
	}
}

func TestICPCPStepByStep(t *testing.T) {
	s := solveTraced(t, "ic-pcp", nineTasks(t, 30, "lease"))
	wantSame(t, "paths", s.decided(), "2-6-9 3 5-8 1-4 7")
	wantSame(t, "runs", s.runs(), "S3 #1 0-8, S2 #0 0-12, S3 #0 0-9, S3 #1 8-18, S2 #1 14-22, S2 #0 12-20, S3 #1 18-29, S2 #1 22-28, S2 #0 20-28")
	for step, want := range [][3]string{
		{"0 0 0 3 7 7 8 14 14", "2 5 3 7 10 11 13 17 19", "19 16 16 24 23 22 30 30 30"},
		{"0 0 0 3 14 12 8 21 20", "2 12 3 7 17 20 13 24 28", "19 14 12 24 23 22 30 30 30"},
		{"0 0 0 3 14 12 8 21 20", "2 12 9 7 17 20 13 24 28", "19 14 12 24 23 22 30 30 30"},
		{"0 0 0 3 14 12 8 22 20", "2 12 9 7 22 20 13 28 28", "18 14 12 23 24 22 30 30 30"},
		{"0 0 0 8 14 12 19 22 20", "8 12 9 18 22 20 24 28 28", "13 14 12 23 24 22 30 30 30"},
		{"0 0 0 8 14 12 18 22 20", "8 12 9 18 22 20 29 28 28", "9 14 12 19 24 22 30 30 30"},
	} {
		wantSame(t, fmt.Sprint("windows after step ", step), [3]string{s.column("EST", step), s.column("EFT", step), s.column("LFT", step)}, want)
	}
}

func TestICPCPLeavesRoomForASideChain(t *testing.T) {
	trap := threeTypes(t, 15, "lease", [][3]float64{{2, 6, 7}, {2, 6, 10}, {5, 7, 11}}, [][3]int{{1, 2, 0}, {2, 3, 1}, {1, 3, 3}})
	s := solveTraced(t, "ic-pcp", trap)
	wantSame(t, "paths", s.decided(), "1-3 2")
	wantSame(t, "runs", s.runs(), "S1 #0 0-2, S1 #0 2-4, S1 #0 4-9")
	wantSame(t, "cost", s.report.Cost, 5)
}

func TestSubDeadlinesOnTheNineTaskExample(t *testing.T) {
	for choice, want := range map[string]string{
		"ic-pcpd2":                "5.408 7.895 7.895 18.93 15.93 17.37 30 30 30",
		"cd-pcp policy=optimized": "8.842 5.769 7.308 21 16.66 17.31 30 30 30",
		"cd-pcp policy=fair":      "10.11 12 12 24 22.53 22 30 30 30",
		"dccp":                    "7.895 7.895 7.895 17.37 17.37 17.37 30 30 30",
		"deadline-mdp":            "3.737 9.053 9.053 11.63 18.11 19.11 30 30 30",
		"deadline-ddep":           "7.708 7.708 7.708 16.73 16.73 16.73 30 30 30",
	} {
		wantSame(t, choice, solveTraced(t, choice, nineTasks(t, 30, "lease")).column("SD", -1), want)
	}
	dccp := solveTraced(t, "dccp", nineTasks(t, 30, "lease"))
	wantSame(t, "DCCP's priorities", dccp.column("Priority", 0), "22.67 34.67 27.33 22.67 30 34.67 21.67 31 34.67")
	wantSame(t, "DCCP's constrained paths", dccp.decided(), "2 5 3 1-4-7 6-9 8")
}

func TestDeadlineDDEPInBothModes(t *testing.T) {
	for _, c := range []struct {
		choice           string
		deadline         float64
		order, dep, runs string
	}{
		{"deadline-ddep", 30, "2 3 1 6 5 4 9 7 8", "2 5 5 9 8 15 21 20 26",
			"S1 #0 5-7, S1 #0 0-5, S2 #0 0-5, S2 #1 8-14, S1 #0 7-10, S2 #0 7-15, S3 #0 15-26, S3 #1 15-23, S2 #1 18-26"},
		{"deadline-ddep", 40, "2 3 1 6 5 4 9 8 7", "2 5 3 13 18 18 25 30 35",
			"S1 #0 8-10, S1 #0 0-5, S1 #0 5-8, S3 #2 11-21, S3 #1 7-18, S3 #0 10-21, S3 #3 22-33, S3 #0 22-30, S3 #1 24-38"},
		{"deadline-ddep mode=literal", 30, "2 3 1 6 5 4 9 8 7", "2 5 3 7 15 15 13 22 23",
			"S1 #0 5-7, S1 #0 0-5, S1 #1 0-3, S1 #1 8-12, S2 #1 7-15, S2 #0 7-15, S1 #2 13-18, S1 #0 23-26, S1 #0 18-23"},
		{"deadline-ddep mode=literal", 40, "2 3 1 6 5 4 9 8 7", "2 5 3 7 15 15 13 22 32",
			"S1 #0 8-10, S1 #0 0-5, S1 #0 5-8, S1 #1 11-15, S2 #1 7-15, S2 #0 10-18, S1 #0 22-27, S1 #0 19-22, S3 #0 21-35"},
	} {
		s := solveTraced(t, c.choice, nineTasks(t, c.deadline, "lease"))
		wantSame(t, fmt.Sprint(c.choice, " at ", c.deadline), [3]string{s.decided(), s.column("DEP", -1), s.runs()}, [3]string{c.order, c.dep, c.runs})
	}
}

// The paper's published order and DEP values fit the example only with t6 faster on S2.
func TestDeadlineDDEPReproducesItsPapersFacts(t *testing.T) {
	changed := nineTasks(t, 40, "lease")
	changed.Workflows[0].Tasks[5].Times["S2"] = 6
	s := solveTraced(t, "deadline-ddep mode=literal", changed)
	wantSame(t, "order", s.decided(), "2 3 1 5 6 4 9 8 7")
	wantSame(t, "DEP", s.column("DEP", -1), "2 5 3 7 15 13 13 22 30")
}

func TestDeadlineMDPPlansABranchAsAWhole(t *testing.T) {
	s := solveTraced(t, "deadline-mdp", threeTypes(t, 30, "service",
		[][3]float64{{2, 5, 8}, {5, 12, 16}, {3, 5, 9}, {4, 6, 10}, {3, 8, 11}}, [][3]int{{1, 2, 1}, {2, 3, 2}, {3, 5, 1}, {1, 4, 2}, {4, 5, 1}}))
	wantSame(t, "runs", s.runs(), "S1 0-2, S1 3-8, S3 10-19, S3 4-14, S2 20-28")
	wantSame(t, "cost", s.report.Cost, 14)
}
