package main

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/goccy/go-json"
)

// scripts is the page's code. The worker's and the canvas frame's scripts ride
// inside page as strings, so that they start alike from a host and from a file.
type scripts struct {
	boot, page, css, frame []byte
	// packages are the folders of the npm packages that were bundled.
	packages map[string]bool
}

var packageFolder = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)

func bundleScripts(dev bool) (*scripts, error) {
	goRoot, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	b := bundler{dev: dev, goRuntime: filepath.Join(goRoot, "lib/wasm/wasm_exec.js"), packages: map[string]bool{}}
	worker, err := b.bundle("site/src/engine/worker.ts", nil)
	if err != nil {
		return nil, err
	}
	frame, err := b.bundle("site/src/canvas/frame.ts", nil)
	if err != nil {
		return nil, err
	}
	page, err := b.bundle("site/src/main.tsx", files{"WORKER_SCRIPT": worker[".js"], "FRAME_SCRIPT": frame[".js"]})
	if err != nil {
		return nil, err
	}
	boot, err := b.bundle("site/src/loading/boot.ts", nil)
	if err != nil {
		return nil, err
	}
	return &scripts{boot: boot[".js"], page: page[".js"], css: page[".css"], frame: frame[".js"], packages: b.packages}, nil
}

type bundler struct {
	dev       bool
	goRuntime string
	packages  map[string]bool
}

// bundle returns an entry point's outputs by extension. Constants become strings in the code.
func (b *bundler) bundle(entry string, constants files) (files, error) {
	define := map[string]string{}
	for name, text := range constants {
		literal, err := json.Marshal(string(text))
		if err != nil {
			return nil, err
		}
		define[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry},
		Bundle:      true,
		Outdir:      siteDir,
		Format:      api.FormatIIFE,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "111"},
			{Name: api.EngineFirefox, Version: "115"},
			{Name: api.EngineSafari, Version: "16.4"},
		},
		Alias:         map[string]string{"go-runtime": b.goRuntime},
		Loader:        map[string]api.Loader{".wasm": api.LoaderBinary},
		Define:        define,
		LegalComments: api.LegalCommentsNone,
		Metafile:      true,
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	if err := b.notePackages(result.Metafile); err != nil {
		return nil, err
	}
	outputs := files{}
	for _, file := range result.OutputFiles {
		extension, contents := filepath.Ext(file.Path), file.Contents
		if !b.dev {
			var err error
			if contents, err = minified(extension, contents); err != nil {
				return nil, err
			}
		}
		outputs[extension] = contents
	}
	return outputs, nil
}

func (b *bundler) notePackages(metafile string) error {
	var meta struct{ Inputs map[string]struct{} }
	if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
		return err
	}
	for input := range meta.Inputs {
		if folder := packageFolder.FindString(input); folder != "" {
			b.packages[folder] = true
		}
	}
	return nil
}
