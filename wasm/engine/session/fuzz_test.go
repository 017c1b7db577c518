package session

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fogpath/core/lesson"
	"fogpath/core/portable"
	"fogpath/core/scenario"
	"fogpath/core/study"
)

// A document may be refused, but never for one of these reasons, and no picture may hold them.
var (
	ownFault  = regexp.MustCompile(`has a bug|fault in Fogpath|the schedule is invalid|json: `)
	notFinite = regexp.MustCompile(`="[^"]*(NaN|[+-]Inf)`)
)

// sound sends a request and returns its reply, or nil if it was refused.
func sound(t *testing.T, p *page, name string, params object) []byte {
	t.Helper()
	m, err := p.send(name, params)
	said := m.JSON
	if err != nil {
		said = []byte(err.Error())
	}
	if found := ownFault.Find(said); found != nil && !bytes.Contains([]byte(params["text"].(string)), found) {
		t.Fatalf("%s: %.500s\n%s", name, said, params["text"])
	}
	return m.JSON
}

// isSlow spots what rightly takes long: a search at full effort, or much generated work.
func isSlow(text string) bool {
	_, problem, err := scenario.Load([]byte(text))
	return err == nil && (problem.TaskCount() > 1000 || strings.Contains(text, `"refine"`) || strings.Contains(text, `"exact"`))
}

// useScenario schedules, checks, explains, exports and draws a scenario, as the page would.
func useScenario(t *testing.T, text string) {
	if isSlow(text) {
		return
	}
	p := &page{}
	if sound(t, p, "run", object{"text": text}); len(p.blobs) == 0 {
		return
	}
	p.attachments = p.blobs
	for _, time := range []any{nil, 1} {
		if sound(t, p, "picture", object{"text": text, "view": Blob{0}, "time": time}); len(p.blobs) == 0 || notFinite.Match(p.blobs[0]) {
			t.Fatalf("the picture is missing, or has a number that is not finite\n%s", text)
		}
	}
	for _, name := range []string{"placements", "workload", "journey", "explain", "why", "board", "hardware", "price-floors", "exercise", "link"} {
		sound(t, p, name, object{"text": text, "step": 3})
	}
	for format := range exports {
		sound(t, p, "export", object{"text": text, "format": format})
	}
	for _, action := range []string{"check", "reveal"} {
		sound(t, p, "exercise-act", object{"text": text, "action": object{"do": action}})
	}
}

const smallStudy = `{"workloads": [{"generate": {"family": "chain", "size": 3, "count": 2, "rate": 0.5, "work": {"min": 1, "max": 9}}}],
  "platforms": [{"bandwidth": 2, "machines": [{"id": "m", "speed": 2, "count": 2, "price": 3, "interval": 5}]}],
  "deadlines": {"multiples": [1.5, 4]}, "algorithms": [{"id": "heft"}, {"id": "ic-pcp"}], "seeds": 2, "metrics": ["cost", "response"],
  "claims": [{"says": "Cheaper", "metric": "cost", "algorithm": "IC-PCP", "against": "HEFT", "value": 0.5, "tolerance": 0.1}]}`

// useStudy runs a study's first batches, and reports on them.
func useStudy(t *testing.T, text string) {
	p := &page{}
	sound(t, p, "study-check", object{"text": text})
	plan, err := study.Load([]byte(text))
	if err != nil {
		return
	}
	var records []study.Record
	for batch := range min(4, plan.Batches()) {
		first, err := plan.Scenario(0, 1)
		if err != nil || isSlow(string(scenario.Format(first))) {
			return
		}
		if sound(t, p, "study-run", object{"text": text, "batch": batch}) != nil {
			records = append(records, ask[[]study.Record](t, p, "study-run", object{"text": text, "batch": batch})...)
		}
	}
	report := sound(t, p, "study-report", object{"text": text, "records": records, "width": 600})
	if notFinite.Match(bytes.ReplaceAll(report, []byte(`\"`), []byte(`"`))) {
		t.Fatalf("a chart has a number that is not finite\n%s", text)
	}
}

// seedScenarios are the small examples, and the lessons as a student begins them.
func seedScenarios(tb testing.TB) []string {
	texts := []string{threeInARow}
	for _, example := range scenario.Examples() {
		texts = append(texts, string(example.Text))
	}
	for _, s := range lesson.Course() {
		started, err := lesson.Start(s, "Ada", &lesson.Memo{})
		if err != nil {
			tb.Fatal(err)
		}
		texts = append(texts, string(scenario.Format(started)))
	}
	return slices.DeleteFunc(texts, isSlow)
}

var jsonNumber = regexp.MustCompile(`: [0-9.]+`)

// withExtremes replaces about three of a document's numbers.
func withExtremes(text string, random *portable.Rand) string {
	extremes := []string{"0", "1e15", "1e-9", "333333333333333.3", "5e-324", "2147483646", "999999999999999", "0.000001", "-1"}
	numbers := len(jsonNumber.FindAllString(text, -1))
	return jsonNumber.ReplaceAllStringFunc(text, func(number string) string {
		if random.IntN(numbers) >= 3 {
			return number
		}
		return ": " + extremes[random.IntN(len(extremes))]
	})
}

func TestExtremeNumbersGiveAResultOrARefusal(t *testing.T) {
	const rounds = 3
	random := portable.NewRand(1)
	for _, text := range seedScenarios(t) {
		for range rounds {
			t.Run("", func(t *testing.T) { useScenario(t, withExtremes(text, random)) })
		}
	}
	for range 10 * rounds {
		t.Run("", func(t *testing.T) { useStudy(t, withExtremes(smallStudy, random)) })
	}
}

func FuzzScenario(f *testing.F) {
	for _, text := range seedScenarios(f) {
		if len(text) < 6000 && !strings.Contains(text, `"generate"`) {
			f.Add(text)
		}
	}
	f.Fuzz(useScenario)
}

func FuzzStudy(f *testing.F) {
	f.Add(smallStudy)
	f.Fuzz(useStudy)
}

func FuzzSubmission(f *testing.F) {
	set := lesson.Course()[0]
	started, err := lesson.Start(set, "Ada", &lesson.Memo{})
	if err != nil {
		f.Fatal(err)
	}
	f.Add(scenario.Format(started))
	f.Add([]byte("Ada: #" + scenario.EncodeLink(started) + "\n#v1:cut"))
	f.Fuzz(func(t *testing.T, file []byte) {
		sound(t, &page{attachments: [][]byte{file}}, "grade", object{"text": string(scenario.Format(set)), "files": []attachedFile{{"work", Blob{0}}}})
	})
}

func FuzzPastedCells(f *testing.F) {
	f.Add("times", "id", 0, "\tbox\tP3\na\t1,5\t9\n\nz\t\t19")
	f.Add("tasks", "work", 1, "1\n2\n\"3\"\n4")
	f.Add("edges", "from", 2, "a\tc\t5")
	f.Add("machines", "id", 1, "big\t\t4\tunlimited")
	f.Fuzz(func(t *testing.T, table, field string, row int, cells string) {
		sound(t, &page{}, "edit", object{"text": threeInARow, "op": object{"do": "paste", "table": table, "field": field, "row": row, "text": cells}})
	})
}
