package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// goTool runs the go command and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(output)), nil
}

// packedModule compiles wasm/NAME and compresses it, since plain static hosts do not.
// An unchanged module is neither linked nor compressed again.
func packedModule(name string, dev bool) ([]byte, error) {
	path := filepath.Join(cacheDir, name+".wasm")
	if _, err := goTool(wasmTarget, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./wasm/"+name); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	quality := brotliSmall
	if dev {
		quality = brotliQuick
	}
	cache, sum := fmt.Sprintf("%s.br%d.cache", path, quality), sha256.Sum256(module)
	if cached, err := os.ReadFile(cache); err == nil && bytes.HasPrefix(cached, sum[:]) {
		return cached[len(sum):], nil
	}
	packed, err := brotli(module, quality)
	if err != nil {
		return nil, err
	}
	return packed, os.WriteFile(cache, append(sum[:], packed...), 0o644)
}
