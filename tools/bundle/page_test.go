package main

import (
	"archive/zip"
	"bytes"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fogpath/core/scenario"
)

func sampleParts(t *testing.T) *parts {
	t.Helper()
	template, err := os.ReadFile("../../index.html")
	if err != nil {
		t.Fatal(err)
	}
	return &parts{
		template: template, licences: []byte("MIT"),
		assets:  files{"engine.bin": []byte("engine"), "page.bin": []byte("page"), "poster.svg": []byte("<svg/>")},
		scripts: &scripts{boot: []byte("boot( 1 )"), page: []byte("start()"), css: []byte("a{top:0}"), frame: []byte("frame()")},
	}
}

func sampleSite(t *testing.T, p *parts) files {
	t.Helper()
	site, err := p.site()
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestThePageNamesEveryFileByARelativeAddress(t *testing.T) {
	site := sampleSite(t, sampleParts(t))
	addresses := regexp.MustCompile(`(?:href=|src=|"url":)"([^"]+)"`).FindAllSubmatch(site["index.html"], -1)
	named := 0
	for _, match := range addresses {
		switch address := string(match[1]); {
		case site[address] != nil:
			named++
		case !strings.HasPrefix(address, "data:"):
			t.Errorf("the page names %s, which is not in the site", address)
		}
	}
	if named != len(site)-1 {
		t.Errorf("the page names %d of the other %d files", named, len(site)-1)
	}
}

func TestOnlyAChangedAssetGetsANewName(t *testing.T) {
	p := sampleParts(t)
	before := sampleSite(t, p)
	p.assets["engine.bin"] = []byte("newer engine")
	for name := range sampleSite(t, p) {
		if renamed := before[name] == nil; renamed != strings.Contains(name, "engine") {
			t.Errorf("%s: renamed is %v", name, renamed)
		}
	}
}

func TestTheOfflinePolicyKnowsTheScriptAsItIsWritten(t *testing.T) {
	page, err := sampleParts(t).offline()
	if err != nil {
		t.Fatal(err)
	}
	script := regexp.MustCompile(`<script>(.*?)</script>`).FindSubmatch(page)
	if script == nil || !strings.Contains(html.UnescapeString(string(page)), "script-src "+hashSource(script[1])) {
		t.Errorf("the policy does not allow the script:\n%.2000s", page)
	}
}

func TestThePostersShowTheOpeningExample(t *testing.T) {
	drawn, err := posters()
	if err != nil {
		t.Fatal(err)
	}
	example, err := scenario.Parse(scenario.Examples()[0].Text)
	if err != nil {
		t.Fatal(err)
	}
	task := example.Workflows[0].Tasks[0].ID
	light, dark := drawn["poster-wide-light.svg"], drawn["poster-wide-dark.svg"]
	if !bytes.Contains(light, []byte(">"+task+"<")) || bytes.Equal(light, dark) {
		t.Errorf("the poster lacks %s, or has one theme:\n%.2000s", task, light)
	}
}

func TestTheZipHoldsTheSite(t *testing.T) {
	site := sampleSite(t, sampleParts(t))
	packed, err := site.zip("top")
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range site {
		if got, err := fs.ReadFile(archive, "top/"+name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs in the zip (%v)", name, err)
		}
	}
}

func TestALibraryWithoutALicenceStopsTheBuild(t *testing.T) {
	folder := t.TempDir()
	if _, err := joinLicences(map[string]string{"lib": folder}); err == nil {
		t.Error("no error without a licence file")
	}
	if err := os.WriteFile(filepath.Join(folder, "LICENSE.md"), []byte("Do as you please."), 0o644); err != nil {
		t.Fatal(err)
	}
	if notices, err := joinLicences(map[string]string{"lib": folder}); err != nil || !bytes.Contains(notices, []byte("Do as you please.")) {
		t.Errorf("got %q, %v", notices, err)
	}
}
