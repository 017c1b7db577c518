// Command bundle builds dist/ from the repository's root: the static site, its
// zip, the one-file offline playground and the fogpath command.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

const (
	siteDir  = "dist/site"
	cacheDir = ".cache/bundle"
)

// files maps slash-separated paths to their contents.
type files map[string][]byte

func main() {
	dev := flag.Bool("dev", false, "write only dist/site, with readable scripts and light compression")
	flag.Parse()
	if err := build(*dev); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func build(dev bool) error {
	p, err := compile(dev)
	if err != nil {
		return err
	}
	site, err := p.site()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(siteDir); err != nil {
		return err
	}
	if err := site.write(siteDir); err != nil || dev {
		return err
	}
	offline, err := p.offline()
	if err != nil {
		return err
	}
	archive, err := site.zip("fogpath")
	if err != nil {
		return err
	}
	if err := (files{"fogpath.html": offline, "fogpath-site.zip": archive}).write("dist"); err != nil {
		return err
	}
	if _, err := goTool(nil, "build", "-trimpath", "-o", "dist/fogpath", "./tools/fogpath"); err != nil {
		return err
	}
	fmt.Printf("Wrote %s (%.1f MB), dist/fogpath-site.zip, dist/fogpath.html and dist/fogpath\n", siteDir, float64(site.size())/1e6)
	return nil
}

func compile(dev bool) (p *parts, err error) {
	p = &parts{}
	if p.template, err = os.ReadFile("index.html"); err != nil {
		return nil, err
	}
	if p.scripts, err = bundleScripts(dev); err != nil {
		return nil, err
	}
	if p.assets, err = posters(); err != nil {
		return nil, err
	}
	var engine, canvas []byte
	var engineErr, canvasErr error
	var both sync.WaitGroup
	both.Go(func() { engine, engineErr = packedModule("engine", dev) })
	both.Go(func() { canvas, canvasErr = packedModule("canvas", dev) })
	both.Wait()
	// Under a name ending in .gz or .br, some hosts would have the browser inflate these first.
	p.assets["engine.bin"], p.assets["canvas.bin"], p.assets["page.bin"] = engine, canvas, gzipped(p.scripts.page)
	p.licences, err = licenceNotices(p.scripts.packages)
	return p, errors.Join(engineErr, canvasErr, err)
}

func (f files) write(dir string) error {
	for name, data := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (f files) size() (total int) {
	for _, data := range f {
		total += len(data)
	}
	return total
}
