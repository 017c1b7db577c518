package formats

import "testing"

func TestSTG(t *testing.T) {
	checkReadings(t, []reading{
		{name: "dummies", text: "1\n0 0 0\n1 5 1 0\n2 0 1 1\n# CP Length : 5 0 0", want: "0:0 1:5 2:0 | 0>1 1>2", note: "kept and counted: 0, 2"},
		{name: "no dummies, a later predecessor, tabs", text: "2\n1\t5\t1\t2\n2\t7\t0\n", want: "1:5 2:7 | 2>1"},
		{name: "costs and processors", text: "# made here\n3 2\n0 15 0\n1 4 0\n2 6 2\n 0 14\n 1 9\n", want: "0:15 1:4 2:6 | 0>2:14 1>2:9", note: "2 identical processors"},
		{name: "header cut off", text: "1 2 1 0\n2 3 1 1\n", want: "1:2 2:3 0:0 | 0>1 1>2", note: "dummy entry"},
		{name: "extra column", text: "2\n0 0 0 0\n1 22 55 1 0\n", refusal: "line 2: task 0 announces 0 predecessors but lists 1"},
		{name: "cut off", text: "9\n0 0 0\n1 5 1 0\n", refusal: "announces 9 tasks but has 2 rows"},
		{name: "missing cost line", text: "2\n0 1 0\n1 1 1\n2 0 1 1\n", refusal: "line 4: task 1 still lacks 1 predecessor"},
		{name: "unknown predecessor", text: "1\n0 0 0\n1 5 1 7\n", refusal: `line 3: the edge from "7"`},
	})
}
