package scenario_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

func withTasks(tasks string) string {
	return `{"workflows":[{"id":"w","tasks":[` + tasks + `]}],"platform":{"machines":[{"id":"m","memory":5}]}}`
}

func withEdges(edges string) string {
	return `{"workflows":[{"id":"w","tasks":[{"id":"a","work":1},{"id":"b","work":1},{"id":"cut","work":1}],"edges":[` + edges + `]}]}`
}

func withPlatform(platform string) string {
	return `{"workflows":[{"id":"w","tasks":[{"id":"a","work":1},{"id":"b","work":1}],"edges":[{"from":"a","to":"b"}]}],"platform":` + platform + `}`
}

func withLinks(links string) string {
	return withPlatform(`{"bandwidth":7,"sites":[{"id":"f1","tier":"fog","bandwidth":9},{"id":"f2","tier":"fog"},{"id":"dc","tier":"cloud"}],"links":[` + links + `],
		"machines":[{"id":"x","site":"f1"},{"id":"y","site":"f2"},{"id":"z","site":"dc"}]}`)
}

func TestEachFaultNamesItsCause(t *testing.T) {
	for text, says := range map[string]string{
		"":                             "the document is empty",
		"{\n  \"name\": \"a\"":         "line 2, column 13: the JSON ends too early",
		"{\n  // mine\n}":              "line 2, column 3: JSON has no comments",
		"{\"workflows\": [],\n}":       "line 1, column 17: JSON allows no trailing comma",
		"{\"name\": \"é\" \"seed\":1}": "line 1, column 14: a comma is missing",
		`{'name': 1}`:                  "straight double quotes",
		`{“name”: 1}`:                  "straight double quotes",
		`{"seed": 1,5}`:                "a decimal point, not a comma",
		`{"seed": 01}`:                 "broken JSON",
		`{"seed": NaN}`:                "neither NaN nor Infinity",
		`{"seed": 2.0}`:                "not 2.0, with its decimal point",
		`[1]`:                          "must be an object in { }, not a list",
		`{}`:                           "at least one workflow",
		strings.Repeat("[", 9000):      "nested deeper than the limit of 100",
		`{"version":2,"hyper":true}`:   "line 1, column 12: version: this scenario is in format version 2",
		`{"version":3,"workflows":7}`:  "format version 3",

		`{"workflows":[{"id":"w","dealine":3}]}`:                     `line 1, column 25: workflows[0].dealine: unknown field "dealine"; did you mean "deadline"?`,
		`{"workflows":[{"id":"w","Deadline":3}]}`:                    `did you mean "deadline"?`,
		`{"workflows":[{"id":"w"},{"id":"w"}]}`:                      `another workflow is already named "w"`,
		`{"workflows":[{"id":"w","origin":"mars"}]}`:                 `unknown site "mars"`,
		withTasks(`{"id":"a","work":1,"work":2}`):                    `"work" is given twice`,
		withTasks(`{"id":"a","work":"3"}`):                           `tasks[0].work: must be a number, not "3"`,
		withTasks(`{"id":1,"work":3}`):                               "must be text in quotes, not 1",
		withTasks(`null`):                                            "must be an object",
		withTasks(`{"id":"a","work":1e999}`):                         "must be a number",
		withTasks(`{"id":"a","work":1e16}`):                          "must be at most",
		withTasks(`{"id":"a","work":-1}`):                            "must not be negative",
		withTasks(`{"id":"a"}`):                                      `needs "work" or "times"`,
		withTasks(`{"work":1}`):                                      "a task needs an id",
		withTasks(`{"id":"a","work":1},{"id":"a","work":1}`):         `tasks[1].id: another task is already named "a"`,
		withTasks(`{"id":"a","times":{"mm":1}}`):                     `times.mm: unknown machine "mm"; did you mean "m"?`,
		withTasks(`{"id":"a","times":{"m":-1}}`):                     "times.m: must not be negative",
		withTasks(`{"id":"a","work":1,"costs":{"m":1}}`):             `only on a machine with "service" billing`,
		withTasks(`{"id":"a","work":1,"memory":6}`):                  `no machine can run task "a": it needs 6 MB of memory`,
		withTasks(`{"id":"a","work":1,"only":["fog"]}`):              "a machine among [fog]",
		withTasks(`{"id":"a","work":1,"only":["clod"]}`):             `only[0]: unknown machine, site or tier "clod"; did you mean "cloud"?`,
		withEdges(`{"from":"a","to":"cat"}`):                         `edges[0].to: unknown task "cat"; did you mean "cut"?`,
		withEdges(`{"from":"a","to":"a"}`):                           "cycle: a -> a",
		withEdges(`{"from":"a","to":"b"},{"from":"a","to":"b"}`):     `edges[1]: the edge from "a" to "b" is listed twice`,
		withPlatform(`"small-fig"`):                                  `did you mean "small-fog"?`,
		withPlatform(`{"machines":[]}`):                              "at least one machine",
		withPlatform(`{"bandwidth":0,"machines":[{"id":"m"}]}`):      "platform.bandwidth: must be more than 0",
		withPlatform(`{"machines":[{"id":"m","speed":0}]}`):          "speed: must be more than 0",
		withPlatform(`{"machines":[{"id":"m","interval":0}]}`):       "interval: must be more than 0",
		withPlatform(`{"machines":[{"id":"m","count":0}]}`):          "must be at least 1",
		withPlatform(`{"machines":[{"id":"m","count":1.5}]}`):        `a whole number or "unlimited"`,
		withPlatform(`{"machines":[{"id":"m","count":20001}]}`):      "more counted instances than the limit of 20000",
		withPlatform(`{"machines":[{"id":"m","billing":"leas"}]}`):   `did you mean "lease"?`,
		withPlatform(`{"machines":[{"id":"fog"}]}`):                  "the name of a tier",
		withLinks(`{"from":"fog","to":"cloud"}`):                     `no link joins "f1" and "f2"`,
		withLinks(`{"from":"f1","to":"f1"}`):                         "set the site's own bandwidth",
		withLinks(`{"from":"f1","to":"dc"},{"from":"f1","to":"dc"}`): "listed twice",

		withLinks(`{"from":"f1","to":"cloud"},{"from":"fog","to":"dc"}`):                       `both serve "f1" to "dc"`,
		withEdges(`{"from":"b","to":"cut"},{"from":"cut","to":"a"},{"from":"a","to":"b"}`):     "edges[1]: the edges form a cycle: a -> b -> cut -> a",
		withPlatform(`{"machines":[{"id":"m","billing":"service","count":2}]}`):                "a service is always unlimited",
		withPlatform(`{"machines":[{"id":"m","billing":"usage","boot":2}]}`):                   "only a leased machine boots",
		withPlatform(`{"sites":[{"id":"m","tier":"fog"}],"machines":[{"id":"m"}]}`):            `a site is already named "m"`,
		withTasks(strings.Repeat(`{"id":"a"},`, scenario.MaxTasks) + `{"id":"a"}`):             "more tasks than the limit of 100000",
		withPlatform(`{"sites":[{"id":"s","tier":"fog"},{"id":"t"}],"machines":[{"id":"m"}]}`): "a site must be named here",
	} {
		_, _, err := scenario.Load([]byte(text))
		if _, isFaults := errors.AsType[scenario.Faults](err); !isFaults || !strings.Contains(err.Error(), says) {
			t.Errorf("%.200s\n got %v\nwant %s", text, err, says)
		}
	}
}

func TestAllFaultsComeAtOnceWithTheirPlaces(t *testing.T) {
	_, _, err := scenario.Load([]byte("{\"workflows\": [{\"id\": \"w\", \"dealine\": 3,\r\n  \"tasks\": [{\"id\": \"ü\", \"work\": -1}],\r\n  \"edges\": [{\"from\": \"ü\"}]}]}"))
	var places []string
	for _, f := range scenario.Located(err, nil) {
		places = append(places, fmt.Sprintf("%s %d:%d-%d", f.Path, f.Line, f.Column, f.EndColumn))
	}
	if got, want := strings.Join(places, ", "), "workflows[0].dealine 1:28-37, workflows[0].tasks[0].work 2:33-35, workflows[0].edges[0].to 3:13-26"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestDefaultsAndAbsentLimits(t *testing.T) {
	_, problem, err := scenario.Load([]byte(`{"workflows":[{"id":"w","arrival":2,"deadline":0,"budget":null,"tasks":[{"id":"a","work":0}]}],"platform":{"machines":[{"id":"m"}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	m, w := problem.Platform.Machines[0], problem.Workflows[0]
	if m.Speed != 1 || m.Count != 1 || m.Interval != 3600 || m.Billing != model.Lease || m.Memory != model.Inf || m.Disk != model.Inf {
		t.Errorf("the machine is %+v", m)
	}
	if w.Deadline != 2 || w.Budget != model.Inf || problem.Platform.Sites[0].Tier != model.Cloud || *problem.Platform.Link(0, 0) != (model.Link{Bandwidth: 1}) {
		t.Errorf("the workflow is %+v, on %+v", w, problem.Platform)
	}
}

func TestWhichLinkServesAPair(t *testing.T) {
	_, problem, err := scenario.Load([]byte(withLinks(`{"from":"fog","to":"cloud","bandwidth":1},{"from":"cloud","to":"fog","bandwidth":2},
		{"from":"f2","to":"cloud","bandwidth":3},{"from":"fog","to":"fog","bandwidth":4},{"from":"f1","to":"f2"}`)))
	if err != nil {
		t.Fatal(err)
	}
	for from, row := range [][]float64{{9, 7, 1}, {7, 7, 3}, {2, 3, 7}} {
		for to, want := range row {
			if got := problem.Platform.Link(from, to).Bandwidth; got != want {
				t.Errorf("site %d reaches site %d at %v MB/s, not %v", from, to, got, want)
			}
		}
	}
	pinned := strings.ReplaceAll(withLinks(`{"from":"fog","to":"cloud"}`), `"work":1`, `"work":1,"only":["f1","cloud"]`)
	if _, _, err := scenario.Load([]byte(pinned)); err != nil {
		t.Errorf("a pair that no data can cross needs no link, but: %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(withLinks(`{"from":"fog","to":"cloud"}`)))
	f.Add([]byte(withTasks(`{"id":"\u0061","times":{"m":1e0},"only":["m"]}`)))
	f.Fuzz(func(t *testing.T, text []byte) {
		checkSyntaxComesFirst(t, text)
		s, _, err := scenario.Load(text)
		if err != nil {
			return
		}
		if _, _, err := scenario.Load(scenario.Format(s)); err != nil {
			t.Errorf("it loads, but not once written out again: %v", err)
		}
	})
}
