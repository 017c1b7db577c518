package scenario

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

const linkVersion = "v1"

var linkPrefix = regexp.MustCompile(`^(v[0-9]{1,6})(:|%3[aA])`)

// EncodeLink returns the part of a share link that follows "#", for a scenario or a study.
func EncodeLink(document any) string {
	var deflated bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	writer, _ := flate.NewWriter(&deflated, flate.DefaultCompression)
	writeCompact(document, func(piece []byte) { _, _ = writer.Write(piece) })
	_ = writer.Close()
	return linkVersion + ":" + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

// IsLink reports whether text is a share link, or the part of one after "#".
func IsLink(text string) bool {
	page, fragment := splitLink(text)
	return !strings.ContainsAny(page, "\"\n<{") && linkPrefix.MatchString(fragment)
}

func splitLink(link string) (page, fragment string) {
	link = strings.TrimSpace(link)
	if page, fragment, found := strings.Cut(link, "#"); found {
		return page, fragment
	}
	return "", link
}

// DecodeLink returns the scenario's JSON and the view state from a share link,
// or from the part of one after "#".
func DecodeLink(link string) (text []byte, view string, err error) {
	_, fragment := splitLink(link)
	prefix := linkPrefix.FindStringSubmatch(fragment)
	switch {
	case prefix == nil:
		return nil, "", errors.New("this is not a Fogpath link: it has no #v1: part")
	case prefix[1] != linkVersion:
		return nil, "", fmt.Errorf("this link is in format %s, and this Fogpath reads %s; open it in a newer Fogpath", prefix[1], linkVersion)
	}
	payload, view, _ := strings.Cut(fragment[len(prefix[0]):], "&")
	// Mail wraps long lines, and sentences end in punctuation.
	payload = strings.TrimRight(strings.Join(strings.Fields(payload), ""), "=.,;)>")
	decoded := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload))
	text, err = io.ReadAll(io.LimitReader(flate.NewReader(decoded), MaxBytes+1))
	switch {
	case len(text) > MaxBytes:
		return nil, "", fmt.Errorf("the link inflates to more than the limit of %d MB", MaxBytes/1_000_000)
	case errors.Is(err, io.ErrUnexpectedEOF) || (err != nil && len(payload)%4 == 1):
		return nil, "", errors.New("the link is cut off: its end is missing; ask for the whole link, or for the scenario as a file")
	case err != nil:
		return nil, "", errors.New("the link is damaged: some of its characters were changed; ask for it again, or for the scenario as a file")
	}
	return text, view, nil
}
