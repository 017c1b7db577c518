package sim_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	// town lists the farther sites first, so that only distance can order them.
	town = `"sites": [{"id": "home", "tier": "device"}, {"id": "sky", "tier": "cloud", "y": 2}, {"id": "far", "tier": "fog", "x": 9}, {"id": "near", "tier": "fog", "x": 1}],
		"machines": [{"id": "s", "site": "sky"}, {"id": "f", "site": "far"}, {"id": "n", "site": "near"}]`
	oneHost  = `"machines": [{"id": "s"}]`
	fromHome = `"origin": "home"`
	atOnce   = ` "dispatch": "mspc", "batch-size": 1`
)

func TestFogSitesAreTriedByDistanceAndThenTheCloud(t *testing.T) {
	for _, id := range []string{"cpea", "heft", "ic-pcp"} {
		var workflows []string
		for _, name := range []string{"a", "b", "c", "d"} {
			workflows = append(workflows, single(name, 0, 10, fromHome, `"deadline": 15`))
		}
		r := solve(t, document(id+atOnce, town, workflows...))
		want(t, id, r.runs(), "n 0-10, f 0-10, s 0-10, none")
		want(t, id, r.journey(2), "0 refused near full, 0 refused far full, 0 committed sky")
		want(t, id, r.schedule.Workflows[3].Dropped, "no site could finish it by its deadline")
	}
}

func TestABatchClosesWhenFullOrAfterItsWaitAndTheLongestPathGoesFirst(t *testing.T) {
	chain := `{"id": "b", "arrival": 3, "tasks": [{"id": "x", "work": 1}, {"id": "y", "work": 1}], "edges": [{"from": "x", "to": "y"}]}`
	r := solve(t, document(`cpea "queues": "off"`, oneHost, single("a", 0, 5), chain, single("c", 20, 1)))
	want(t, "runs", r.runs(), "s 5-10, s 3-4, s 4-5, s 30-31")
	// The lengths are 1 and 3, so CPA is 2.
	want(t, "CP/CPA", [2]float64{r.schedule.Workflows[0].Journey[1].Ratio, r.schedule.Workflows[1].Journey[1].Ratio}, [2]float64{0.5, 1.5})
	want(t, "waiting", fmt.Sprint(r.report.Workflows[0].Waiting, r.report.Workflows[1].Waiting, r.report.Workflows[2].Waiting), "3 0 10")
}

func TestQueuesServeHeavyWorkflowsFirstAndDropWhenFull(t *testing.T) {
	// Demand is the mean of 1 and work over mean work: 0.6, 1.04, 1.67 and 0.54.
	workflows := []string{single("running", 0, 9), single("light", 1, 1), single("middling", 2, 5.625), single("heavy", 3, 22), single("extra", 4, 0.5)}
	r := solve(t, document("cpea"+atOnce+`, "queue-length": 1`, oneHost, workflows...))
	want(t, "light", r.journey(1), "1 refused cloud busy, 1 queued cloud low, 36.62 committed cloud")
	want(t, "middling", r.journey(2), "2 refused cloud busy, 2 queued cloud medium, 31 committed cloud")
	want(t, "heavy", r.journey(3), "3 refused cloud busy, 3 queued cloud high, 9 committed cloud")
	want(t, "extra", r.journey(4), "4 refused cloud busy, 4 refused cloud queue full, 4 dropped queue full")
	want(t, "success", r.report.Metrics.SuccessRate, 0.8)

	off := solve(t, document("cpea"+atOnce+`, "queues": false`, oneHost, workflows...))
	want(t, "without queues", off.runs(), "s 0-9, s 9-10, s 10-15.62, s 15.62-37.62, s 37.62-38.12")
}

func TestAQueuedWorkflowIsDroppedWhenItsTimeHasGone(t *testing.T) {
	for deadline, end := range map[int]string{12: "30 dropped cloud deadline passed", 30: "30 dropped cloud waited too long", 31: "30 committed cloud"} {
		r := solve(t, document("cpea"+atOnce, oneHost, single("a", 0, 10), single("b", 1, 2, fmt.Sprint(`"deadline": `, deadline)), single("c", 2, 20)))
		want(t, "b", r.journey(1), "1 refused cloud busy, 1 queued cloud low, "+end)
	}
}

func TestTheShortestQueueIsJoined(t *testing.T) {
	clouds := `"sites": [{"id": "one", "tier": "cloud"}, {"id": "two", "tier": "cloud"}], "machines": [{"id": "a", "site": "one"}, {"id": "b", "site": "two"}]`
	r := solve(t, document("cpea"+atOnce, clouds, single("w", 0, 10), single("x", 0, 10), single("y", 1, 10), single("z", 1, 10)))
	want(t, "runs", r.runs(), "a 0-10, b 0-10, a 10-20, b 10-20")
}

func TestTheDefaultDeadlineBindsOnlyAFogThatHasACloudAbove(t *testing.T) {
	// Each has 100 + 150 s, so a fog site takes two.
	var workflows []string
	for i := range 8 {
		workflows = append(workflows, single(fmt.Sprint("w", i), 0, 100, fromHome))
	}
	for _, id := range []string{"cpea", "ic-pcp"} {
		r := solve(t, document(id+atOnce, town, workflows...))
		want(t, id, r.runs(), "n 0-100, n 100-200, f 0-100, f 100-200, s 0-100, s 100-200, s 200-300, s 300-400")
		r = solve(t, document(id+atOnce, strings.Replace(town, `{"id": "s", "site": "sky"}, `, "", 1), workflows[:5]...))
		want(t, id+" without a cloud", r.runs(), "n 0-100, n 100-200, f 0-100, f 100-200, n 200-300")
	}
}

func TestPinnedTasksRunOnTheOriginOrElseOverSeveralSites(t *testing.T) {
	platform := strings.Replace(town, `"machines": [`, `"machines": [{"id": "phone", "site": "home", "speed": 0.5}, `, 1)
	pinned := `{"id": "w", "origin": "home", "tasks": [{"id": "x", "work": 1, "only": [%q]}, {"id": "y", "work": 4, "only": ["fog"]}], "edges": [{"from": "x", "to": "y", "data": 1}]}`
	r := solve(t, document("cpea"+atOnce, platform, fmt.Sprintf(pinned, "device")))
	want(t, "to the device", r.runs()+"; "+r.journey(0), "phone 0-2, n 3-7; 0 committed near")
	r = solve(t, document("cpea"+atOnce, platform, fmt.Sprintf(pinned, "cloud")))
	want(t, "to two tiers", r.runs(), "s 0-1, f 2-6")
}

func TestWhatAPlannerLacksAtOneSiteSendsTheWorkflowOn(t *testing.T) {
	platform := strings.Replace(town, `"site": "near"`, `"site": "near", "price": 5`, 1)
	r := solve(t, document("grp-heft"+atOnce, platform, single("w", 0, 10, fromHome, `"budget": 1`)))
	want(t, "journey", r.journey(0), "0 refused near no plan found, 0 committed far")
}

func TestALongSearchRecordsOnlyItsFirstRefusals(t *testing.T) {
	var sites, machines []string
	for i := range 100 {
		sites, machines = append(sites, fmt.Sprintf(`{"id": "s%d", "tier": "fog"}`, i)), append(machines, fmt.Sprintf(`{"id": "m%d", "site": "s%[1]d", "speed": %d}`, i, i+1))
	}
	platform := fmt.Sprintf(`"sites": [%s], "machines": [%s]`, strings.Join(sites, ","), strings.Join(machines, ","))
	r := solve(t, document("cpea"+atOnce, platform, single("w", 0, 100, `"deadline": 1`)))
	want(t, "runs", r.runs(), "m99 0-1")
	want(t, "refusals", strings.Count(r.journey(0), "refused"), 64)
}
