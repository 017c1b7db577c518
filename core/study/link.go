package study

import (
	"strings"

	"fogpath/core/scenario"
)

// linkMark sets a study's link apart from a scenario's. The rest is encoded alike.
const linkMark = "study:"

// EncodeLink returns the part of a study's link that follows "#".
func EncodeLink(s *Study) string { return linkMark + scenario.EncodeLink(s) }

// IsLink reports whether text is a study's link, or the part of one after "#".
func IsLink(text string) bool {
	return strings.Contains(text, linkMark) && scenario.IsLink(strings.Replace(text, linkMark, "", 1))
}

// DecodeLink returns the study's JSON.
func DecodeLink(link string) ([]byte, error) {
	text, _, err := scenario.DecodeLink(strings.Replace(link, linkMark, "", 1))
	return text, err
}
