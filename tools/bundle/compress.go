package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"strconv"
)

// Brotli's qualities. The best, 11, takes several times as long as 10.
const (
	brotliQuick = 1
	brotliSmall = 10
)

const brotliScript = `
const { constants, createBrotliCompress } = require("node:zlib");
const params = { [constants.BROTLI_PARAM_QUALITY]: Number(process.argv[1]), [constants.BROTLI_PARAM_LGWIN]: 24 };
process.stdin.pipe(createBrotliCompress({ params })).pipe(process.stdout);`

// brotli uses the encoder in Node.js, which the build needs anyway.
func brotli(data []byte, quality int) ([]byte, error) {
	node := exec.Command("node", "-e", brotliScript, strconv.Itoa(quality))
	node.Stdin, node.Stderr = bytes.NewReader(data), os.Stderr
	packed, err := node.Output()
	if err != nil {
		return nil, fmt.Errorf("compressing with node: %w", err)
	}
	return packed, nil
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}
