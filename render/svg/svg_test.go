package svg_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"fogpath/render/internal/sample"
	"fogpath/render/svg"
)

// texts parses a document, and lists its text and its elements.
func texts(t *testing.T, scenario string, options svg.Options) (texts, elements []string) {
	t.Helper()
	document, err := svg.Render(sample.Schedule(t, scenario).View(t), options)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts, elements
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			texts = append(texts, string(token))
		case xml.StartElement:
			elements = append(elements, token.Name.Local)
		}
	}
}

func TestEachPaneIsDrawnAloneOrWithTheOthers(t *testing.T) {
	for _, pane := range []string{"", "all", "graph", "placement", "timeline"} {
		written, _ := texts(t, sample.Pipeline, svg.Options{Pane: pane})
		for _, title := range []string{"Graph", "Placement", "Timeline"} {
			if want := pane == "" || pane == "all" || pane == strings.ToLower(title); slices.Contains(written, title) != want {
				t.Errorf("pane %q: %s shown should be %v", pane, title, want)
			}
		}
	}
}

func TestATimeDrawsThatMoment(t *testing.T) {
	if written, _ := texts(t, sample.Pipeline, svg.Options{Time: new(5.0)}); !slices.Contains(written, "1 of 3 tasks done") || !slices.Contains(written, "5.00 s") {
		t.Errorf("wrote %q", written)
	}
}

func TestMarkupInNamesStaysText(t *testing.T) {
	written, elements := texts(t, strings.ReplaceAll(sample.Pipeline, `"b"`, `"<b>&\"x"`), svg.Options{})
	if !slices.Contains(written, `<b>&"x`) || slices.Contains(elements, "b") {
		t.Errorf("wrote %q in %q", written, elements)
	}
}

func TestAnUnknownPaneIsNamed(t *testing.T) {
	_, err := svg.Render(sample.Schedule(t, sample.Pipeline).View(t), svg.Options{Pane: "gantt"})
	if err == nil || !strings.Contains(err.Error(), `"gantt"`) || !strings.Contains(err.Error(), "timeline") {
		t.Errorf("got %v", err)
	}
}
