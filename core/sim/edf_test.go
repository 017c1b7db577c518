package sim_test

import "testing"

const fogAndCloud = `"sites": [{"id": "home", "tier": "device"}, {"id": "sky", "tier": "cloud"}, {"id": "near", "tier": "fog"}],
	"links": [{"from": "device", "to": "fog", "bandwidth": 10}, {"from": "device", "to": "cloud"}],
	"machines": [{"id": "s", "site": "sky", "speed": 2}, {"id": "n", "site": "near"}]`

func TestEDFRunsItsQueueByDeadlineWithoutPreemption(t *testing.T) {
	r := solve(t, document("hybrid-edf", oneHost, single("a", 0, 5, `"deadline": 90`), single("b", 1, 5, `"deadline": 50`), single("c", 2, 5, `"deadline": 20`)))
	want(t, "runs", r.runs(), "s 0-5, s 10-15, s 5-10")
	want(t, "equal deadlines: the longer first", solve(t, document("hybrid-edf", oneHost, single("a", 0, 1), single("b", 0, 2))).runs(), "s 2-3, s 0-2")
}

func TestEDFSendsWorkToTheCloudAndKeepsDataInTheFog(t *testing.T) {
	for task, runs := range map[string]string{
		`"work": 20, "input": 1`:  "s 1-11",
		`"work": 2, "input": 20`:  "n 2-4",
		`"work": 18, "input": 10`: "n 1-19", // a tie
	} {
		want(t, task, solve(t, document("hybrid-edf", fogAndCloud, `{"id": "w", "origin": "home", "tasks": [{"id": "t", `+task+`}]}`)).runs(), runs)
	}
	want(t, "Fog-EDF", solve(t, document(`hybrid-edf "cloud": "off"`, fogAndCloud, single("w", 0, 20))).runs(), "n 0-20")
}

func TestEDFFillsTheGapWhileTheHeadWaitsForData(t *testing.T) {
	urgent := `{"id": "urgent", "origin": "home", "deadline": 20, "tasks": [{"id": "t", "work": 1, "input": 50}]}`
	r := solve(t, document(`hybrid-edf "cloud": "off"`, fogAndCloud, urgent, single("fits", 1, 3), single("does not", 2, 2)))
	want(t, "runs", r.runs(), "n 5-6, n 1-4, n 6-8")
}

func TestEDFRemovesWhatIsLeftAtTheDeadline(t *testing.T) {
	r := solve(t, document("hybrid-edf", `"machines": [{"id": "s", "speed": 0.1}]`, threeSteps, single("next", 90, 1)))
	want(t, "runs", r.runs(), "s 0-80, s 80-160, none, s 160-170")
	want(t, "journey", r.journey(0), "0 committed, 100 dropped deadline passed")
}
