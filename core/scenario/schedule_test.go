package scenario

import "testing"

func TestTheScheduleFollowsEditsAndLeavesCopiesAlone(t *testing.T) {
	original := Scenario{Schedule: []Lane{
		{Machine: "vm", Tasks: []Turn{{Task: "a"}, {Task: "b", NotBefore: 3}, {Workflow: "other", Task: "a"}}},
		{Machine: "old", Tasks: []Turn{{Task: "c"}}},
	}}
	before, s := string(compactJSON(original.Schedule)), original
	s.FollowTask("w", "a", "")
	s.FollowTask("w", "b", "z")
	s.FollowWorkflow("w", "v")
	s.FollowWorkflow("other", "")
	s.FollowMachine("vm", "box")
	s.FollowMachine("old", "")
	if got, want := string(compactJSON(s.Schedule)), `[{"machine":"box","tasks":[{"workflow":"v","task":"z","notBefore":3}]}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if after := string(compactJSON(original.Schedule)); after != before {
		t.Errorf("the copy became %s", after)
	}
}
