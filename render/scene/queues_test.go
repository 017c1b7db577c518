package scene

import (
	"testing"

	"fogpath/render/internal/sample"
)

func TestTheCriticalPathIsOneUnbrokenLine(t *testing.T) {
	for _, size := range []int{25, 200} {
		s := newSubject(sample.Schedule(t, sample.Generated("montage", size, "four-processors", "")).View(t), nil)
		next := map[int]int{}
		for _, e := range append(s.path, s.queues...) {
			next[e.From] = e.To
		}
		chain := s.Workflows[0].Chain
		at, passed := chain[0], 0
		for _, task := range chain[1:] {
			if s.midQueue[task] {
				passed++
			} else if at = next[at]; at != task {
				t.Fatalf("%d tasks: the line leads to %d, the path to %d", size, at, task)
			}
		}
		if !s.showsQueues() || (passed > 0) != (size > spelledOut) {
			t.Errorf("%d tasks: %d waits drawn, %d tasks passed over", size, len(s.queues), passed)
		}
	}
}
