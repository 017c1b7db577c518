package plan

import "math/bits"

// rankSet holds small whole numbers and gives them back least first, several
// times as fast as a heap.
type rankSet struct {
	// words has a bit for each number, and groups one for each word that has any.
	words, groups []uint64
	// No group before first has any.
	first, count int
}

func newRankSet(limit int) rankSet {
	return rankSet{words: make([]uint64, limit>>6+1), groups: make([]uint64, limit>>12+1)}
}

func (s *rankSet) add(rank int) {
	if s.words[rank>>6]&(1<<(rank&63)) != 0 {
		return
	}
	s.words[rank>>6] |= 1 << (rank & 63)
	s.groups[rank>>12] |= 1 << (rank >> 6 & 63)
	s.first, s.count = min(s.first, rank>>12), s.count+1
}

// takeBelow removes and returns the least number, if that is below a limit.
func (s *rankSet) takeBelow(limit int) (rank int, found bool) {
	if s.count == 0 {
		return 0, false
	}
	for s.groups[s.first] == 0 {
		s.first++
	}
	word := s.first<<6 + bits.TrailingZeros64(s.groups[s.first])
	if rank = word<<6 + bits.TrailingZeros64(s.words[word]); rank >= limit {
		return 0, false
	}
	if s.words[word] &= s.words[word] - 1; s.words[word] == 0 {
		s.groups[s.first] &= s.groups[s.first] - 1
	}
	s.count--
	return rank, true
}

func (s *rankSet) clear() {
	for group := s.first; s.count > 0; group++ {
		for ; s.groups[group] != 0; s.groups[group] &= s.groups[group] - 1 {
			word := group<<6 + bits.TrailingZeros64(s.groups[group])
			s.count, s.words[word] = s.count-bits.OnesCount64(s.words[word]), 0
		}
	}
}
