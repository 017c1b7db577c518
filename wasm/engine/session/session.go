// Package session is the table of requests that the page sends to the engine.
// Each file registers its own. A request carries all that it needs, the
// scenario's text included, so a new worker can answer it; a Session only caches.
package session

import (
	"fmt"
	"math"

	"github.com/goccy/go-json"
)

// Message is JSON, and the byte arrays that its Blobs refer to.
type Message struct {
	JSON []byte
	// Text is the scenario or study that a request is about, or that a reply
	// opens. The page sees it as the field "text". Inside the JSON it would be
	// copied several times over, and it can be 64 MB long.
	Text  *string
	Blobs [][]byte
}

// Blob stands in JSON for bytes that travel beside it. The page sees a Uint8Array.
type Blob struct {
	Index int `json:"$blob"`
}

// Caller is the line back to the page while a request is at work.
type Caller struct {
	Progress func(Message)
	// Stopped reports whether the page has asked for an early end. Long work
	// should ask often: that is also when the worker reads its messages.
	Stopped func() bool
}

// Session answers requests, one at a time. The zero value is ready.
type Session struct {
	document *document
	study    *plannedStudy
}

// call is one request in progress.
type call struct {
	*Session
	caller  Caller
	text    string
	in, out [][]byte
}

var requests = map[string]func(*call, []byte) (any, error){}

// register adds a request to the table, from a file's init function.
func register[Params, Reply any](name string, handle func(*call, Params) (Reply, error)) {
	requests[name] = func(c *call, data []byte) (any, error) {
		var params Params
		if err := json.Unmarshal(data, &params); err != nil {
			return nil, fmt.Errorf("the %s request is malformed: %w", name, err)
		}
		return handle(c, params)
	}
}

// Answer runs a request. A panic becomes an error, so that the page goes on working.
func (s *Session) Answer(name string, params Message, caller Caller) (reply Message, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.document = nil
			err = fmt.Errorf("the engine has a bug, and your scenario is intact: %v", cause)
		}
	}()
	handle, known := requests[name]
	if !known {
		return Message{}, fmt.Errorf("there is no request named %q", name)
	}
	c := &call{Session: s, caller: caller, in: params.Blobs}
	if params.Text != nil {
		c.text = *params.Text
	}
	value, err := handle(c, params.JSON)
	if err != nil {
		return Message{}, err
	}
	return c.message(value)
}

func (c *call) message(value any) (Message, error) {
	data, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	m := Message{JSON: data, Blobs: c.out}
	if o, opens := value.(interface{ text() *string }); opens {
		m.Text = o.text()
	}
	c.out = nil
	return m, err
}

// progress sends a value ahead of the reply, and reports whether to go on.
func (c *call) progress(value any) bool {
	m, err := c.message(value)
	if err != nil {
		panic(err)
	}
	c.caller.Progress(m)
	return !c.caller.Stopped()
}

// bytes is what the page attached.
func (c *call) bytes(blob Blob) []byte { return c.in[blob.Index] }

// attach sends bytes with the next progress or reply.
func (c *call) attach(data []byte) Blob {
	c.out = append(c.out, data)
	return Blob{len(c.out) - 1}
}

// finite is a number for JSON, which has neither NaN nor infinity: those are null.
func finite(value float64) *float64 {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return nil
	}
	return &value
}

// mapped converts each item. The result is never nil, so the page always gets an array.
func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
