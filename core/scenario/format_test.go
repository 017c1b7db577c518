package scenario_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"fogpath/core/scenario"
)

func TestFormatKeepsShortEntriesOnOneLine(t *testing.T) {
	s, err := scenario.Parse([]byte(`{"name":"\"workflows\":null, [{","workflows":[{"id":"w","tasks":[{"id":"a","times":{"m":1},"only":["m","fog"]}]}],"algorithm":{"id":"heft"}}`))
	const want = `{
  "name": "\"workflows\":null, [{",
  "workflows": [
    {
      "id": "w",
      "tasks": [
        {"id": "a", "times": {"m": 1}, "only": ["m", "fog"]}
      ]
    }
  ],
  "algorithm": {"id": "heft"}
}
`
	if got := scenario.Format(s); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestALargeScenarioIsWrittenAsIfWhole(t *testing.T) {
	s, err := scenario.Generated(scenario.Generate{Family: "montage", Size: 4100, Count: new(2)}).Complete()
	if err != nil {
		t.Fatal(err)
	}
	s.Workflows[1].Edges = nil
	want, _ := json.Marshal(s)
	var formatted bytes.Buffer
	if err := json.Compact(&formatted, scenario.Format(s)); err != nil || !bytes.Equal(formatted.Bytes(), want) {
		t.Errorf("Format differs from encoding/json: %v", err)
	}
	if linked, _, err := scenario.DecodeLink(scenario.EncodeLink(s)); err != nil || !bytes.Equal(linked, want) {
		t.Errorf("the link differs from encoding/json: %v", err)
	}
	if lines := bytes.Count(scenario.Format(s), []byte("\n        {\"id\": \"t")); lines != 2*4100 {
		t.Errorf("%d tasks have a line of their own", lines)
	}
}

func TestNoScenarioIsWrittenAsNull(t *testing.T) {
	if got := string(scenario.Format((*scenario.Scenario)(nil))); got != "null\n" {
		t.Errorf("got %q", got)
	}
}
