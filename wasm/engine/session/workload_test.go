package session

import (
	"slices"
	"testing"
)

// threeJobs each take 10 s and have 15 s. The first fills the fog and the
// second the cloud, so the third can finish nowhere in time.
const threeJobs = `{
  "workflows": [
    {"id": "first", "origin": "phone", "deadline": 15, "tasks": [{"id": "a", "work": 10}]},
    {"id": "second", "origin": "phone", "arrival": 1, "deadline": 15, "tasks": [{"id": "a", "work": 10}]},
    {"id": "third", "origin": "phone", "arrival": 2, "deadline": 15, "tasks": [{"id": "a", "work": 10}]}],
  "platform": {
    "sites": [{"id": "phone", "tier": "device"}, {"id": "kerb", "tier": "fog"}, {"id": "far", "tier": "cloud"}],
    "machines": [{"id": "node", "site": "kerb"}, {"id": "host", "site": "far"}]},
  "algorithm": {"id": "cpea", "options": {"batch-size": 1}}
}`

func TestTheWorkloadGivesEachFateAndLeavesDroppedWorkOutOfTheTimes(t *testing.T) {
	reply := ask[workloadReply](t, &page{}, "workload", about{threeJobs})
	places := mapped(reply.Workflows, func(f fate) string { return string(f.Status) + " " + f.Place })
	if !slices.Equal(places[:2], []string{"on-time kerb", "on-time far"}) || reply.Workflows[2].Status != "dropped" || reply.Workflows[2].Place == "" {
		t.Errorf("fates %q", places)
	}
	if m := reply.Metrics; reply.Workflows[2].Response != nil || m.Response.Mean != 10 || m.SuccessRate != 2.0/3 || m.FogShare != 0.5 {
		t.Errorf("metrics %+v", m)
	}
}

func TestAJourneyIsToldInOrder(t *testing.T) {
	p := &page{}
	want := []event{
		{1, "Arrives at phone with 1 task, up to 1 side by side."},
		{1, "Sets out. Its critical path is 1 times the average of its batch."},
		{1, "Turned away by kerb: full."},
		{1, "Is given machines at far."},
		{11, "Finishes 5 s before its deadline."},
	}
	if got := ask[journeyReply](t, p, "journey", object{"text": threeJobs, "workflow": 1}).Events; !slices.Equal(got, want) {
		t.Errorf("told %v", got)
	}
	if got := ask[*journeyReply](t, p, "journey", object{"text": threeJobs, "workflow": 3}); got != nil {
		t.Errorf("a fourth workflow has the journey %v", got)
	}
}
