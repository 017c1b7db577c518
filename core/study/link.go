package study

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"strings"

	"fogpath/core/scenario"
)

// linkMark sets a study's link apart from a scenario's. The rest is encoded alike.
const linkMark = "study:"

// EncodeLink returns the part of a study's link that follows "#".
func EncodeLink(s *Study) string {
	var deflated bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	writer, _ := flate.NewWriter(&deflated, flate.DefaultCompression)
	_, _ = writer.Write(scenario.Format(s))
	_ = writer.Close()
	return linkMark + "v1:" + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

// IsLink reports whether text is a study's link, or the part of one after "#".
func IsLink(text string) bool {
	return strings.Contains(text, linkMark) && scenario.IsLink(strings.Replace(text, linkMark, "", 1))
}

// DecodeLink returns the study's JSON.
func DecodeLink(link string) ([]byte, error) {
	text, _, err := scenario.DecodeLink(strings.Replace(link, linkMark, "", 1))
	return text, err
}
