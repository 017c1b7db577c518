package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"
)

// threeInARow finishes its tasks at 1, 3 and 6 s, and pays 6 for two intervals.
const threeInARow = `{
  "name": "Three in a row",
  "workflows": [{
    "id": "w", "deadline": 8,
    "tasks": [{"id": "a", "work": 2}, {"id": "b", "work": 4}, {"id": "c", "work": 6}],
    "edges": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]
  }],
  "platform": {"machines": [{"id": "box", "speed": 2, "price": 3, "interval": 5}]}
}`

type object = map[string]any

// about is a request that needs nothing but a text.
type about struct {
	Text string `json:"text"`
}

// page stands in for the page: it sends JSON and keeps what comes back beside the reply.
type page struct {
	Session
	// attachments go with every request.
	attachments [][]byte
	// stopAfter, if not 0, asks for a stop after so many progress messages.
	stopAfter int
	progress  []Message
	blobs     [][]byte
}

func (p *page) send(name string, params any) (Message, error) {
	var sent struct{ Text *string }
	data, err := json.Marshal(params)
	if err == nil {
		err = json.Unmarshal(data, &sent)
	}
	if err != nil {
		return Message{}, err
	}
	p.progress = nil
	reply, err := p.Answer(name, Message{data, sent.Text, slices.Clone(p.attachments)}, Caller{
		Progress: func(m Message) { p.progress = append(p.progress, m) },
		Stopped:  func() bool { return p.stopAfter > 0 && len(p.progress) >= p.stopAfter },
	})
	p.blobs = reply.Blobs
	return reply, err
}

// ask sends a request that must succeed.
func ask[Reply any](t *testing.T, p *page, name string, params any) (reply Reply) {
	t.Helper()
	m, err := p.send(name, params)
	if err == nil {
		err = json.Unmarshal(m.JSON, &reply)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if o, opens := any(&reply).(interface{ take(*string) }); opens {
		o.take(m.Text)
	}
	return reply
}

func (o *opened) take(text *string) { o.Text = *text }

// refuses sends a request that must fail, and name its cause.
func refuses(t *testing.T, p *page, name string, params any, cause string) {
	t.Helper()
	if _, err := p.send(name, params); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got %v, want an error about %q", name, err, cause)
	}
}

func exampleText(t *testing.T, id string) string {
	t.Helper()
	return ask[opened](t, &page{}, "example", object{"id": id}).Text
}

func TestBadRequestsAreRefusedAndTheSessionGoesOn(t *testing.T) {
	p := &page{}
	refuses(t, p, "dance", object{}, `no request named "dance"`)
	refuses(t, p, "configure", object{"deadline": "soon"}, "malformed")
	refuses(t, p, "draw", object{"view": Blob{3}}, "has a bug")
	if reply := ask[runReply](t, p, "run", about{threeInARow}); reply.Summary.Makespan != 6 {
		t.Errorf("makespan %v, want 6", reply.Summary.Makespan)
	}
}
