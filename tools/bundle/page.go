package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"strings"
	"text/template"

	"github.com/goccy/go-json"

	"fogpath/core/scenario/schema"
)

// parts are the compiled pieces that the site and the offline file share.
type parts struct {
	template []byte
	scripts  *scripts
	// assets are what the page fetches, by file name. It knows each by that name without the extension.
	assets   files
	licences []byte
}

// asset tells the page where some bytes are (site/src/loading/assets.ts).
type asset struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// slots fill index.html.
type slots struct{ Policy, Styles, Boot, Assets string }

// site returns the static site. Every address in it is relative, and every
// asset is named by its content, so that it may be cached for ever.
func (p *parts) site() (files, error) {
	site := files{"scenario.schema.json": schema.JSON(), "licences.txt": p.licences}
	assets := map[string]asset{
		"schema":   {"scenario.schema.json", len(schema.JSON())},
		"licences": {"licences.txt", len(p.licences)},
	}
	for file, data := range p.assets {
		name, extension, _ := strings.Cut(file, ".")
		sum := sha256.Sum256(data)
		path := fmt.Sprintf("assets/%s-%x.%s", name, sum[:6], extension)
		site[path], assets[name] = data, asset{path, len(data)}
	}
	var err error
	site["index.html"], err = p.page(assets, "'self'")
	return site, err
}

// offline returns the whole playground as one HTML file.
func (p *parts) offline() ([]byte, error) {
	inline := func(extension string, data []byte) asset {
		kind := "application/octet-stream"
		if extension == "svg" {
			kind = "image/svg+xml"
		}
		return asset{"data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data), len(data)}
	}
	assets := map[string]asset{"schema": inline("json", schema.JSON()), "licences": inline("txt", p.licences)}
	for file, data := range p.assets {
		name, extension, _ := strings.Cut(file, ".")
		assets[name] = inline(extension, data)
	}
	return p.page(assets, "data:")
}

// policy is the Content-Security-Policy: only our own scripts run, and no
// request leaves for another origin. CodeMirror and Ebiten need inline styles.
func (p *parts) policy(dataSource string) string {
	return strings.Join([]string{
		"default-src 'none'",
		fmt.Sprintf("script-src %s %s %s 'wasm-unsafe-eval'", hashSource(p.scripts.boot), hashSource(p.scripts.page), hashSource(p.scripts.frame)),
		"worker-src blob:",
		"connect-src " + dataSource,
		"style-src 'unsafe-inline'",
		"img-src 'self' data: blob:",
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}

func hashSource(script []byte) string {
	sum := sha256.Sum256(script)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (p *parts) page(assets map[string]asset, dataSource string) ([]byte, error) {
	manifest, err := json.Marshal(assets)
	if err != nil {
		return nil, err
	}
	fill := slots{html.EscapeString(p.policy(dataSource)), string(p.scripts.css), string(p.scripts.boot), string(manifest)}
	source, err := template.New("index.html").Parse(string(p.template))
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	if err := source.Execute(&page, fill); err != nil {
		return nil, err
	}
	return minified(".html", page.Bytes())
}
