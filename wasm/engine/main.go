//go:build js

// Command engine answers the page's requests in a Web Worker
// (site/src/engine/worker.ts). The requests themselves are in package session.
package main

import (
	"runtime"
	"runtime/debug"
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
			go w.answer(args[0].String(), session.Message{JSON: bytesToGo(args[1]), Blobs: blobsToGo(args[2])}, args[3])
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
	send := func(kind string, m session.Message) { callback.Invoke(kind, bytesToJS(m.JSON), blobsToJS(m.Blobs)) }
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

func blobsToGo(arrays js.Value) [][]byte {
	blobs := make([][]byte, arrays.Length())
	for i := range blobs {
		blobs[i] = bytesToGo(arrays.Index(i))
	}
	return blobs
}

func blobsToJS(blobs [][]byte) []any {
	arrays := make([]any, len(blobs))
	for i, blob := range blobs {
		arrays[i] = bytesToJS(blob)
	}
	return arrays
}
