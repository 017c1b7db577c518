package session

import (
	"strings"
	"testing"

	"fogpath/core/lesson"
)

func TestAnOpenQuestionIsHiddenFromEveryView(t *testing.T) {
	p := &page{}
	text := ask[opened](t, p, "course-start", object{"index": 2}).Text
	if placed := ask[[]placedTask](t, p, "placements", about{text}); len(placed) > 0 {
		t.Errorf("placements: %v", placed)
	}
	if reply := ask[explainReply](t, p, "explain", object{"text": text}); reply.Decision != nil {
		t.Errorf("the ranks are explained: %+v", reply.Decision)
	}
	for _, action := range []lesson.Action{{Do: "check"}, {Do: "reveal"}, {Do: "turn", Question: 1}} {
		text = ask[opened](t, p, "exercise-act", object{"text": text, "action": action}).Text
	}
	if last := ask[explainReply](t, p, "explain", object{"text": text, "step": 99}).Decision; !strings.HasPrefix(last.Text, "c goes to P1") {
		t.Errorf("the last step on show is %q", last.Text)
	}
	if why := ask[reason](t, p, "why", object{"text": text, "task": taskRef{0, 1}}); !strings.Contains(why.Text, "hidden") {
		t.Errorf("why is b here: %q", why.Text)
	}
	refuses(t, p, "configure", object{"text": text, "deadline": 5}, "locks the deadline")
	refuses(t, p, "configure", object{"text": text, "algorithm": "cpop"}, "locks the algorithm")
	joining, params := importing("a -> b")
	params["text"], params["mode"] = text, "join"
	refuses(t, joining, "import", params, "this exercise locks the tasks and edges")
	text = ask[opened](t, p, "exercise-leave", about{text}).Text
	if placed := ask[[]placedTask](t, p, "placements", about{text}); len(placed) != 5 {
		t.Errorf("after leaving: %v", placed)
	}
}

func TestOnlyTheAlgorithmToBeatCanBeCopied(t *testing.T) {
	p := &page{}
	text := ask[opened](t, p, "course-start", object{"index": 9}).Text
	refuses(t, p, "board-start", object{"text": text, "algorithm": "exact"}, "does not let you")
	text = ask[opened](t, p, "board-start", object{"text": text, "algorithm": "ic-pcp"}).Text
	rivals := ask[[]lesson.Standing](t, p, "standings", about{text})
	score := ask[boardReply](t, p, "board", object{"text": text, "rivals": rivals}).Score
	if !strings.HasSuffix(score.Verdict, "The best possible is 13, so there is 1 to gain.") {
		t.Errorf("got %q", score.Verdict)
	}
}

func TestDroppedPlacementsAreCheckedAndKeepTheirTimes(t *testing.T) {
	p := &page{attachments: [][]byte{[]byte("task,machine,start\na,box,0\nb,box,0\nc,box,4\n")}}
	dropped := object{"text": threeInARow, "files": []attachedFile{{"mine.csv", Blob{0}}}}
	if kind := ask[string](t, p, "classroom-files", dropped); kind != "placements" {
		t.Fatalf("taken for %q", kind)
	}
	refuses(t, p, "use-placements", dropped, "double-booked")
	p.attachments[0] = []byte("task,machine,start\na,box,0\nb,box,1\nc,box,4\n")
	text := ask[opened](t, p, "use-placements", dropped).Text
	board := ask[boardReply](t, p, "board", object{"text": text, "task": &taskRef{0, 2}})
	if want := "It starts on box at 4 s, as it is held back until then, and ends at 7 s."; board.Selected.Status != want || board.Lanes[0].Cost != 6 {
		t.Errorf("got %+v on %+v", board.Selected, board.Lanes)
	}
}
