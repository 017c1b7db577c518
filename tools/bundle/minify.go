package main

import (
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"
	"github.com/tdewolff/minify/v2/svg"
)

// minified shrinks a file of the kind that its extension names. Scripts inside
// HTML are left alone: the security policy knows them by their hash.
func minified(extension string, data []byte) ([]byte, error) {
	m := minify.New()
	m.AddFunc("file/.js", js.Minify)
	m.AddFunc("file/.css", css.Minify)
	m.AddFunc("file/.svg", svg.Minify)
	m.Add("file/.html", &html.Minifier{KeepDocumentTags: true, KeepQuotes: true})
	return m.Bytes("file/"+extension, data)
}
