//go:build js

// Command engine answers the page's requests in a Web Worker
// (site/src/engine/worker.ts). The requests themselves are in package session.
package main

import (
	"sync/atomic"
	"syscall/js"
	"time"

	"fogpath/wasm/engine/session"
)

// listenEvery is how often long work pauses, since a busy worker reads no messages.
const listenEvery = 40 * time.Millisecond

type worker struct {
	session session.Session
	stopped atomic.Bool
}

func main() {
	w := &worker{}
	js.Global().Set("fogpath", map[string]any{
		"request": js.FuncOf(func(_ js.Value, args []js.Value) any {
			w.stopped.Store(false)
			go w.answer(args[0].String(), session.Message{JSON: []byte(args[1].String()), Blobs: blobsToGo(args[2])}, args[3])
			return nil
		}),
		"stop": js.FuncOf(func(js.Value, []js.Value) any {
			w.stopped.Store(true)
			return nil
		}),
	})
	select {}
}

func (w *worker) answer(name string, params session.Message, callback js.Value) {
	send := func(kind string, m session.Message) { callback.Invoke(kind, string(m.JSON), blobsToJS(m.Blobs)) }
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
		callback.Invoke("refused", err.Error(), blobsToJS(nil))
		return
	}
	send("reply", reply)
}

func blobsToGo(arrays js.Value) [][]byte {
	blobs := make([][]byte, arrays.Length())
	for i := range blobs {
		blobs[i] = make([]byte, arrays.Index(i).Length())
		js.CopyBytesToGo(blobs[i], arrays.Index(i))
	}
	return blobs
}

func blobsToJS(blobs [][]byte) []any {
	arrays := make([]any, len(blobs))
	for i, blob := range blobs {
		array := js.Global().Get("Uint8Array").New(len(blob))
		js.CopyBytesToJS(array, blob)
		arrays[i] = array
	}
	return arrays
}
