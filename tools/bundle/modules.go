package main

import (
	"bytes"
	"compress/gzip"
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

// packedModule compiles wasm/NAME and gzips it, since plain static hosts do not.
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
	level := gzip.BestCompression
	if dev {
		level = gzip.BestSpeed
	}
	cache, sum := fmt.Sprintf("%s.%d.cache", path, level), sha256.Sum256(module)
	if cached, err := os.ReadFile(cache); err == nil && bytes.HasPrefix(cached, sum[:]) {
		return cached[len(sum):], nil
	}
	packed, err := compress(module, level)
	if err != nil {
		return nil, err
	}
	return packed, os.WriteFile(cache, append(sum[:], packed...), 0o644)
}

func compress(data []byte, level int) ([]byte, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, level)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(data); err != nil {
		return nil, err
	}
	err = writer.Close()
	return packed.Bytes(), err
}
