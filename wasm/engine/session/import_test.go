package session

import (
	"strings"
	"testing"
)

func importing(data string) (*page, object) {
	return &page{attachments: [][]byte{[]byte(data)}}, object{"text": threeInARow, "files": []attachedFile{{Name: "file"}}}
}

func TestAWorkflowFileRunsOnThePresentHardware(t *testing.T) {
	p, params := importing(`<adag><job id="only" name="sum" runtime="10"/></adag>`)
	imported := ask[opened](t, p, "import", params)
	want := placedTask{0, 0, "only", "box", 0, 5}
	if got := ask[[]placedTask](t, p, "placements", about{imported.Text}); len(got) != 1 || got[0] != want || len(imported.Notes) == 0 {
		t.Errorf("placements %v, notes %q", got, imported.Notes)
	}
}

func TestAScenarioFileOpensAsItWasWrittenEvenWithFaults(t *testing.T) {
	for _, text := range []string{threeInARow, strings.Replace(threeInARow, "deadline", "dealine", 1)} {
		p, params := importing(text)
		if got := ask[opened](t, p, "import", params).Text; got != text {
			t.Errorf("opened as %s", got)
		}
	}
}

func TestALinkComesBackReadableWithItsMoment(t *testing.T) {
	link := "#" + ask[linkReply](t, &page{}, "link", about{threeInARow}).Fragment + "&t=2"
	p, params := importing(link)
	for _, got := range []opened{ask[opened](t, p, "open-link", object{"link": link}), ask[opened](t, p, "import", params)} {
		if got.Moment != "t=2" || !strings.Contains(got.Text, "\n") || ask[runReply](t, p, "run", about{got.Text}).Summary.Makespan != 6 {
			t.Errorf("opened as %+v", got)
		}
	}
	refuses(t, p, "open-link", object{"link": link[:40]}, "cut off")
}

func TestAnImportGetsTheDeadlineThatThePresentAlgorithmNeeds(t *testing.T) {
	p, params := importing(`<adag><job id="only" runtime="10"/></adag>`)
	params["text"] = configured(t, threeInARow, object{"algorithm": "ic-pcp"})
	imported := ask[opened](t, p, "import", params)
	reply := ask[runReply](t, p, "run", about{imported.Text})
	if reply.Summary == nil || *reply.Settings.Deadline != 7.5 || !strings.Contains(strings.Join(imported.Notes, " "), "7.5 s") {
		t.Errorf("faults %v, notes %q", reply.Faults, imported.Notes)
	}
}

func TestAJoinedWorkflowRunsBesideThePresentOne(t *testing.T) {
	for _, file := range []string{"x -> y", threeInARow} {
		p, params := importing(file)
		params["mode"] = "join"
		reply := ask[runReply](t, p, "run", about{ask[opened](t, p, "import", params).Text})
		if reply.Summary == nil || reply.Summary.Workflows != 2 || reply.Settings.Name != "Three in a row" {
			t.Errorf("%s gave %+v", file, reply)
		}
	}
}

func TestFileSizesCanBeReadAsKilobytes(t *testing.T) {
	p, params := importing(`{"schemaVersion": "1.3", "workflow": {"tasks": [
		{"name": "a", "runtime": 1, "files": [{"name": "f", "link": "output", "size": 7000}]},
		{"name": "b", "runtime": 1, "parents": ["a"], "files": [{"name": "f", "link": "input", "size": 7000}]}]}}`)
	for kilobytes, want := range map[bool]string{false: `"data": 0.007}`, true: `"data": 7}`} {
		params["kilobyteSizes"] = kilobytes
		if got := ask[importReply](t, p, "import", params); !got.HasFileSizes || !strings.Contains(got.Text, want) {
			t.Errorf("want %s in %+v", want, got)
		}
	}
}
