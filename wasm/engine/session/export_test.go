package session

import (
	"strings"
	"testing"
)

func TestEachExportHoldsTheSchedule(t *testing.T) {
	p := &page{}
	for format, want := range map[string]string{"result": `"makespan": 6`, "csv": "w,c,box,0", "dot": `"b" -> "c"`, "trace": "3000000"} {
		reply := ask[exportReply](t, p, "export", object{"text": threeInARow, "format": format})
		if got := string(p.blobs[reply.File.Index]); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s:\n%s", format, want, got)
		}
	}
	refuses(t, p, "export", object{"text": threeInARow, "format": "pdf"}, "pdf")
}

func TestAPictureHasTheSizeThatWasAskedFor(t *testing.T) {
	p := &page{}
	ran := ask[runReply](t, p, "run", about{threeInARow})
	p.attachments = [][]byte{p.blobs[ran.View.Index]}
	reply := ask[exportReply](t, p, "picture", pictureParams{Pane: "timeline", Width: 500, Height: 300})
	if got := string(p.blobs[reply.File.Index]); !strings.Contains(got, `viewBox="0 0 500 300"`) || !strings.Contains(got, ">box<") {
		t.Errorf("drew %s", got)
	}
	refuses(t, p, "picture", pictureParams{Pane: "map"}, "no pane")
}
