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
	template       []byte
	engine, canvas []byte
	licences       []byte
	scripts        *scripts
}

// asset tells the page where some bytes are (site/src/assets.ts).
type asset struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// slots fill index.html.
type slots struct{ Policy, Styles, Script, Assets string }

// site returns the static site. Every address in it is relative, and every
// asset is named by its content, so that it may be cached for ever.
func (p *parts) site() (files, error) {
	site := files{"scenario.schema.json": schema.JSON(), "licences.txt": p.licences}
	add := func(name, extension string, data []byte) asset {
		sum := sha256.Sum256(data)
		path := fmt.Sprintf("assets/%s-%x%s", name, sum[:6], extension)
		site[path] = data
		return asset{path, len(data)}
	}
	// Under a name ending in .gz, some hosts would have the browser inflate the modules first.
	assets := map[string]asset{
		"engine":   add("engine", ".bin", p.engine),
		"canvas":   add("canvas", ".bin", p.canvas),
		"schema":   {"scenario.schema.json", len(schema.JSON())},
		"licences": {"licences.txt", len(p.licences)},
	}
	var err error
	site["index.html"], err = p.page(assets, slots{
		Policy: p.policy("'self'", "'self'"),
		Styles: `<link rel="stylesheet" href="` + add("page", ".css", p.scripts.css).URL + `">`,
		Script: `<script src="` + add("page", ".js", p.scripts.js).URL + `"></script>`,
	})
	return site, err
}

// offline returns the whole playground as one HTML file.
func (p *parts) offline() ([]byte, error) {
	inline := func(data []byte) asset {
		return asset{"data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(data), len(data)}
	}
	assets := map[string]asset{
		"engine": inline(p.engine), "canvas": inline(p.canvas), "schema": inline(schema.JSON()), "licences": inline(p.licences),
	}
	// An end tag in one of the script's strings would end the element early.
	script := bytes.ReplaceAll(p.scripts.js, []byte("</script"), []byte(`<\/script`))
	return p.page(assets, slots{
		Policy: p.policy(hashSource(script), "data:"),
		Styles: "<style>" + string(p.scripts.css) + "</style>",
		Script: "<script>" + string(script) + "</script>",
	})
}

// policy is the Content-Security-Policy: only our own scripts run, and no
// request leaves for another origin. CodeMirror and Ebiten need inline styles.
func (p *parts) policy(scriptSource, dataSource string) string {
	return strings.Join([]string{
		"default-src 'none'",
		"script-src " + scriptSource + " " + hashSource(p.scripts.frame) + " 'wasm-unsafe-eval'",
		"worker-src blob:",
		"connect-src " + dataSource,
		"style-src 'self' 'unsafe-inline'",
		"img-src 'self' data: blob:",
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}

func hashSource(script []byte) string {
	sum := sha256.Sum256(script)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (p *parts) page(assets map[string]asset, fill slots) ([]byte, error) {
	manifest, err := json.Marshal(assets)
	if err != nil {
		return nil, err
	}
	fill.Assets, fill.Policy = string(manifest), html.EscapeString(fill.Policy)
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
