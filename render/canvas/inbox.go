//go:build js

package canvas

import (
	"syscall/js"
	"time"
)

// longestTurn is how long messages may hold the thread, which is the page's too, before others get a turn.
const longestTurn = 20 * time.Millisecond

// inbox holds the page's messages until they are done with, since a large view takes several turns.
type inbox struct {
	messages  []js.Value
	turnBegan time.Time
	paused    bool
}

func (g *game) receive(e js.Value) {
	if m := e.Get("data"); e.Get("source").Equal(window.Get("parent")) && m.Type() == js.TypeObject {
		if g.inbox.messages = append(g.inbox.messages, m); len(g.inbox.messages) == 1 {
			go g.readInbox()
		}
	}
}

func (g *game) readInbox() {
	in := &g.inbox
	in.turnBegan, in.paused = time.Now(), false
	for len(in.messages) > 0 {
		m := in.messages[0]
		if handle := handlers[m.Get("type").String()]; handle != nil {
			handle(g, m)
		}
		if in.pause(); in.paused && len(in.messages) == 1 {
			// Planning a large picture takes a turn of its own, apart from painting it.
			g.player.Plan()
		}
		in.messages[0], in.messages = js.Undefined(), in.messages[1:]
	}
	g.settle()
}

// pause ends the turn if it has been long enough.
func (in *inbox) pause() {
	if time.Since(in.turnBegan) > longestTurn {
		// Go can spend a short sleep collecting garbage, and never give the thread up.
		resumed := make(chan struct{})
		resume := js.FuncOf(func(js.Value, []js.Value) any {
			close(resumed)
			return nil
		})
		window.Call("setTimeout", resume)
		<-resumed
		resume.Release()
		in.turnBegan, in.paused = time.Now(), true
	}
}

// decode reads one of the page's Uint8Arrays, in turns. It gives nil for null,
// and for damaged data, of which it tells the page.
func decode[T any](in *inbox, array js.Value, read func(data []byte, pause func()) (*T, error)) *T {
	const piece = 1 << 21
	if !array.Truthy() {
		return nil
	}
	data, offset := make([]byte, array.Length()), array.Get("byteOffset").Int()
	for at := 0; at < len(data); at += piece {
		// Go copies only from the arrays of its own window.
		js.CopyBytesToGo(data[at:], window.Get("Uint8Array").New(array.Get("buffer"), offset+at, min(piece, len(data)-at)))
		in.pause()
	}
	value, err := read(data, in.pause)
	if in.pause(); err != nil {
		postError(err)
		return nil
	}
	return value
}
