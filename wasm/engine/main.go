//go:build js

// Command engine answers the page's requests in a Web Worker
// (site/src/engine/worker.ts). The requests themselves are in package session.
package main

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"syscall/js"
	"time"
	"unsafe"

	"fogpath/wasm/engine/session"
)

// listenEvery is how often long work pauses, since a busy worker reads no messages.
const listenEvery = 40 * time.Millisecond

type worker struct {
	session session.Session
	stopped atomic.Bool
	// held is the last text to cross either way, unless that was empty. The page does not send it again.
	held string
}

// A WebAssembly heap never shrinks, so a large one is collected early. The
// ballast, which is never touched, spares a small one from being collected all the time.
const heapGrowthPercent = 40

var ballast = make([]byte, 32<<20)

func main() {
	debug.SetGCPercent(heapGrowthPercent)
	w := &worker{}
	js.Global().Set("fogpath", map[string]any{
		"request": js.FuncOf(func(_ js.Value, args []js.Value) any {
			w.stopped.Store(false)
			go w.answer(args[0].String(), w.read(args[1]), args[2])
			return nil
		}),
		"stop": js.FuncOf(func(js.Value, []js.Value) any {
			w.stopped.Store(true)
			return nil
		}),
	})
	runtime.KeepAlive(ballast)
	select {}
}

func (w *worker) answer(name string, params session.Message, callback js.Value) {
	send := func(kind string, m session.Message) { callback.Invoke(kind, w.write(m)) }
	listened := time.Now()
	reply, err := w.session.Answer(name, params, session.Caller{
		Progress: func(m session.Message) { send("progress", m) },
		Stopped: func() bool {
			if time.Since(listened) > listenEvery {
				time.Sleep(time.Millisecond)
				listened = time.Now()
			}
			return w.stopped.Load()
		},
	})
	if err != nil {
		send("refused", session.Message{JSON: []byte(err.Error())})
		return
	}
	send("reply", reply)
}

// read and write convert the Packet of site/src/engine/messages.ts. Nothing changes
// a text's bytes, so they need not be copied to make a string.
func (w *worker) read(packet js.Value) session.Message {
	m := session.Message{JSON: bytesToGo(packet.Get("json")), Text: new(w.held)}
	if array := packet.Get("text"); !array.IsUndefined() {
		text := bytesToGo(array)
		*m.Text = unsafe.String(unsafe.SliceData(text), len(text))
		w.held = cmp.Or(*m.Text, w.held)
	}
	for blobs, i := packet.Get("blobs"), 0; i < blobs.Length(); i++ {
		m.Blobs = append(m.Blobs, bytesToGo(blobs.Index(i)))
	}
	return m
}

func (w *worker) write(m session.Message) map[string]any {
	blobs := make([]any, len(m.Blobs))
	for i, blob := range m.Blobs {
		blobs[i] = bytesToJS(blob)
	}
	packet := map[string]any{"json": bytesToJS(m.JSON), "blobs": blobs}
	if m.Text != nil {
		packet["text"] = bytesToJS(unsafe.Slice(unsafe.StringData(*m.Text), len(*m.Text)))
		w.held = cmp.Or(*m.Text, w.held)
	}
	return packet
}

func bytesToGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func bytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
