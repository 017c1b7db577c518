package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"fogpath/core/scenario"
)

// numbered lists n entries, each with its number in place of %d.
func numbered(n int, format string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(entries, ",")
}

func TestInputPastALimitIsRefusedBriefly(t *testing.T) {
	empties := func(n int) string { return "[" + strings.Repeat("{},", n) + "{}]" }
	chain := func(tasks int, platform string) string {
		return fmt.Sprintf(`{"workflows":[{"id":"w","generate":{"family":"chain","size":%d}}],"platform":%s}`, tasks, platform)
	}
	long, half := strings.Repeat("é", scenario.MaxName+1), `{"id":"w","tasks":`+empties(scenario.MaxTasks/2)+`}`
	for _, c := range []struct{ text, says string }{
		{`{"workflows":` + empties(scenario.MaxTasks) + `}`, "workflows[100000]: there are more workflows than the limit of 100000"},
		{`{"WORKFLOWS":` + empties(scenario.MaxTasks) + `}`, "more workflows than the limit"},
		{`{"workflows":[` + half + `,` + half + `]}`, "workflows[1].tasks[49999]: there are more tasks than the limit of 100000"},
		{`{"workflows":[{"edges":` + empties(scenario.MaxEdges) + `}]}`, "more edges than the limit of 1000000"},
		{withPlatform(`{"machines":` + empties(scenario.MaxInstances) + `}`), "more machines than the limit of 20000"},
		{withPlatform(`{"machines":[{"id":"m","count":999999999999999999}]}`), "more counted instances than the limit of 20000"},
		{withPlatform(`{"sites":` + empties(scenario.MaxSites) + `}`), "more sites than the limit of 2000"},
		{withPlatform(`{"events":` + empties(scenario.MaxEvents) + `}`), "more events than the limit of 100000"},
		{`{"exercise":{"questions":` + empties(500_000) + `}}`, "more entries of this kind than the limit of 500000"},
		{chain(4001, `{"machines":[`+numbered(5000, `{"id":"m%d"}`)+`]}`), "4001 tasks times 5000 machines is more than the limit of 20000000"},
		{chain(2001, `{"machines":[{"id":"m"}],"events":`+empties(4999)+`}`), "2001 tasks times 5000 events is more than the limit of 10000000"},
		{`{"workflows":[{"id":"` + long + `","generate":{"family":"chain","size":1,"count":100000}}]}`, "longer than the limit of 250 characters"},
		{withTasks(`{"id":"a","work":1,"kind":"` + long + `"}`), "tasks[0].kind: the name that starts"},
		{withPlatform(`{"machines":[{"id":"` + long + `"}]}`), "machines[0].id: the name that starts"},
		{`{"notes":"` + strings.Repeat("x", scenario.MaxText+1) + `"}`, "notes: is longer than the limit of 20000 bytes"},
		{chain(1, `"ec2","exercise":{"questions":[{"kind":"critical-path","hints":[`+numbered(21, `"%d"`)+`]}]}`), "more hints than the limit of 20"},
		{`{"` + strings.Repeat(long, 1000) + `":1}`, "unknown field"},
	} {
		_, _, err := scenario.Load([]byte(c.text))
		if err == nil || !strings.Contains(err.Error(), c.says) || len(err.Error()) > 5000 {
			t.Errorf("%.60s: got %.300v, want a short refusal with %q", c.text, err, c.says)
		}
	}
}

func TestTheLongestNameIsCountedInCharacters(t *testing.T) {
	name := strings.Repeat("é", scenario.MaxName)
	for _, text := range []string{withTasks(`{"id":"` + name + `","work":1}`), `{"workflows":[{"id":"` + name + `","generate":{"family":"chain","size":1,"count":2}}]}`} {
		if _, _, err := scenario.Load([]byte(text)); err != nil {
			t.Error(err)
		}
	}
}

func TestAMissingLinkIsFoundAmongManySites(t *testing.T) {
	text := func(only string) []byte {
		return fmt.Appendf(nil, `{"workflows":[{"id":"w","tasks":[{"id":"a","work":1,"only":["s70"]},{"id":"b","work":1,"only":["s70","dc"]},{"id":"c","work":1,"only":[%s]}],
			"edges":[{"from":"a","to":"b"},{"from":"a","to":"c"}]}],
			"platform":{"sites":[%s,{"id":"dc","tier":"cloud"}],"links":[{"from":"fog","to":"cloud"}],"machines":[%s,{"id":"vm","site":"dc"}]}}`,
			only, numbered(200, `{"id":"s%d","tier":"fog"}`), numbered(200, `{"id":"m%[1]d","site":"s%[1]d"}`))
	}
	if _, _, err := scenario.Load(text(`"cloud"`)); err != nil {
		t.Error(err)
	}
	_, _, err := scenario.Load(text(`"cloud","s199"`))
	if want := `no link joins "s70" and "s199", which the data from a to c could have to cross`; err == nil || !strings.HasSuffix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want only %q", err, want)
	}
}
