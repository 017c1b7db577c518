//go:build js

// Command canvas is the picture, compiled to WebAssembly for the page's iframe.
package main

import "fogpath/render/canvas"

func main() { canvas.Run() }
