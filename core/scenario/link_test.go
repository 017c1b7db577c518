package scenario_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/scenario"
)

func TestAScenarioSurvivesJSONAndALink(t *testing.T) {
	arbitrary.Check(t, func(t *rapid.T) {
		s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 6, Workflows: 2})
		s.Name, s.Notes = rapid.String().Draw(t, "name"), rapid.StringMatching(`[<>&"\\{}\[\],: \n]*`).Draw(t, "notes")
		s.Workflows[0].Arrival = rapid.Float64Range(0, 1e9).Draw(t, "arrival")
		linked, view, err := scenario.DecodeLink("https://example.org/fogpath/#" + scenario.EncodeLink(s) + "&t=3")
		if err != nil || view != "t=3" {
			t.Fatalf("view %q, error %v", view, err)
		}
		for _, text := range [][]byte{scenario.Format(s), linked} {
			if again, _, err := scenario.Load(text); err != nil || !reflect.DeepEqual(again, s) {
				t.Fatalf("%s\ncame back as\n%s\n%v", text, scenario.Format(again), err)
			}
		}
	})
}

// Written by another language's zlib. A link that has been shared must always open.
const pinnedLink = "v1:Tc07DsMgEEXRvbwaS_k2tFlG5GJiwEEGxgJkFxYLyjqysWAFRWnvnKfZsOiYLAfIo0AgryFxI_N-QWDlOBnHa4K8b7CqntaalSblbKjyfBDIlKY_QG0HeSmitcevnUovoNWovwsT2bdN5gYVZYK8ln6ns6NsOO4oeXKuMzxWQ27kaPOz9vbCDt08zCjlAw"

func TestAPinnedLinkOpensAsPeoplePasteIt(t *testing.T) {
	for _, link := range []string{
		pinnedLink, "https://example.org/#" + pinnedLink + "==", " #" + pinnedLink + ").\n", pinnedLink + "&%%%",
		pinnedLink[:40] + "\r\n" + pinnedLink[40:], strings.Replace(pinnedLink, ":", "%3A", 1),
	} {
		text, _, err := scenario.DecodeLink(link)
		if err != nil || !scenario.IsLink(link) {
			t.Fatalf("%q: %v", link, err)
		}
		if s, problem, err := scenario.Load(text); err != nil || s.Name != "Café" || problem.Workflows[0].Deadline != 30 || problem.Workflows[0].Edges[0].Data != 5 {
			t.Errorf("%q gives %s, %v", link, text, err)
		}
	}
}

func TestABadLinkNamesItsCause(t *testing.T) {
	says := func(link, cause string) {
		t.Helper()
		if _, _, err := scenario.DecodeLink(link); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: got %v, want %q", link, err, cause)
		}
	}
	for end := len("v1:"); end < len(pinnedLink)-1; end++ {
		says(pinnedLink[:end], "cut off")
	}
	says("https://example.org/#top", "not a Fogpath link")
	says("v2:abcd", "format v2")
	says("v1:____"+pinnedLink[7:], "damaged")

	var bomb bytes.Buffer
	writer, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	for range scenario.MaxBytes/1_000_000 + 1 {
		_, _ = writer.Write(make([]byte, 1_000_000))
	}
	writer.Close()
	says("v1:"+base64.RawURLEncoding.EncodeToString(bomb.Bytes()), "limit of 64 MB")
}

func FuzzDecodeLink(f *testing.F) {
	f.Add(pinnedLink)
	f.Fuzz(func(t *testing.T, link string) {
		if text, _, err := scenario.DecodeLink(link); err != nil && text != nil {
			t.Errorf("text came with the error %v", err)
		}
	})
}
