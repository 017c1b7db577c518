package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)`)

// licenceNotices gathers the licence of everything that a visitor downloads:
// Go's runtime, the Go modules in the WebAssembly, and the npm packages.
func licenceNotices(packages map[string]bool) ([]byte, error) {
	// Some installations of Go keep its licence outside GOROOT. This module of Go's carries the same text.
	goLicence, err := goTool(nil, "list", "-f", "{{.Module.Dir}}", "golang.org/x/text/encoding")
	if err != nil {
		return nil, err
	}
	modules, err := goTool(wasmTarget, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./wasm/engine", "./wasm/canvas")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goLicence}
	for line := range strings.SplitSeq(modules, "\n") {
		if name, folder, found := strings.Cut(line, " "); found {
			folders[name] = folder
		}
	}
	for folder := range packages {
		_, name, _ := strings.Cut(folder, "node_modules/")
		folders[name] = folder
	}
	return joinLicences(folders)
}

// joinLicences concatenates the licence files in each library's folder.
func joinLicences(folders map[string]string) ([]byte, error) {
	var notices bytes.Buffer
	notices.WriteString("Licences of Fogpath and of the libraries in it\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folders[name])
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, folders[name])
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(folders[name], entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&notices, "\n===== %s: %s =====\n\n%s", name, entry.Name(), text)
		}
	}
	return notices.Bytes(), nil
}
