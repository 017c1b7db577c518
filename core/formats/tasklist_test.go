package formats

import "testing"

func TestTaskListAsPeopleWriteIt(t *testing.T) {
	var readings []reading
	for name, text := range map[string]string{
		"pasted cells":       "ID\tDuration\tPredecessors\nfetch\t4\t\nleft\t2.5\tfetch\nright\t1,200.25\tfetch\nmerge\t1\tleft, right\n",
		"no header":          "fetch\t4\t-\nleft\t2.5\tfetch\nright\t1200.25\tfetch\nmerge\t1\tleft right\n",
		"decimal commas":     "sep=;\nid;duration;predecessors\nfetch;4;\nleft;2,5;fetch\nright;1.200,25;fetch\nmerge;1;left,right\n",
		"quoted commas":      "id,duration,predecessors\nfetch,4,\nleft,\"2,5\",fetch\nright,\"1 200,25\",fetch\nmerge,1,left;right\n",
		"title and margins":  ",Our plan,,\n,,,\n,TASK ID,Run Time (s),Depends On\n,fetch,4,none\n,,,\n,left,2.5,fetch\n,right,1200.25,fetch\n,merge,1,left|right\n,Total,1207.75,\n,Made on Monday\n",
		"other columns":      "Owner,Preds,Time,Name\nA,,4,fetch\nB,fetch,2.5,left\nOwner,Preds,Time,Name\nB,fetch,1200.25,right\nA,left+right,1,merge\n",
		"list left unquoted": "id, duration, predecessors\nfetch, 4\nleft, 2.5, fetch\nright, 1200.25, fetch\nmerge, 1, left, right\n",
		"successors":         "task,duration,successors\nfetch,4,left right\nleft,2.5,merge\nright,1200.25,merge\nmerge,1,\n",
		"Markdown":           "| id | duration | predecessors |\n|---|--:|---|\n| fetch | 4 | |\n| left | 2.5 | fetch |\n| right | 1200.25 | fetch |\n| merge | 1 | left, right |\n",
		"data frame":         ",id,duration,parents\n0,fetch,4.0,[]\n1,left,2.5,['fetch']\n2,right,1200.25,['fetch']\n3,merge,1.0,\"['left', 'right']\"\n",
		"units in cells":     "id,duration,after\nfetch,4 s,\nleft,2500ms,fetch\nright,0:20:00.25,fetch\nmerge,1,left right\n",
	} {
		readings = append(readings, reading{name: name, text: text, want: diamondAsList})
	}
	checkReadings(t, readings)
}

func TestTaskList(t *testing.T) {
	const header = "id,duration,predecessors\n"
	checkReadings(t, []reading{
		{name: "planner", text: "ID,Task Name,Duration,Predecessors\n1,Dig,2 days?,\n2,Pour,3 hrs,1FS\n3,Dry,1 wk,\"Dig,2\"\n", want: "1:172800 2:10800 3:604800 | 1>2 1>3 2>3", note: "a day is 24 hours"},
		{name: "lag", text: header + "1,1,\n2,1,1FS+2d\n", refusal: `line 3: the link "1FS+2d" cannot be modelled`},
		{name: "unit in the heading", text: "id,duration_min\na,2\n", want: "a:120 |", note: "the tasks are independent"},
		{name: "unit in brackets", text: "id,Duration [hours]\na,0.5\n", want: "a:1800 |", note: "an hour"},
		{name: "unit below the heading", text: header + ",(ms),\na,300,\n", want: "a:0.3 |"},
		{name: "ids with commas and spaces", text: header + "\"wash, dry\",1,\nfold up,2,\"wash, dry\"\nput away,3,fold up\n", want: "wash, dry:1 fold up:2 put away:3 | wash, dry>fold up fold up>put away"},
		{name: "numeric ids, pasted", text: "1\t5\n2\t3\t1\n3\t2\t1,2\n", want: "1:5 2:3 3:2 | 1>2 1>3 2>3", note: "no header"},
		{name: "no durations", text: "task,predecessors,owner\na\nb,a,Sam\n", want: "a:1 b:1 | a>b", note: `Columns not read: "owner"`},
		{name: "a lone id that is named is a task", text: header + "start\nPhase 2\nb,0,start\n", want: "start:1 b:0 | start>b", note: `line 3 ("Phase 2")`},
		{name: "a task called total", text: header + "a,1,\ntotal,2,a\n", want: "a:1 total:2 | a>total"},
		{name: "other cells settle a mark", text: "id;duration\na;1.500\nb;2,5\n", want: "a:1500 b:2.5 |"},
		{name: "semicolons settle a comma", text: "id;duration\na;1,500\n", want: "a:1.5 |"},
		{name: "predecessors settle nothing", text: header + "1,\"1,500\",\n2,1,\n3,1,\"1,2\"\n", refusal: `line 2: the duration "1,500" is ambiguous; write 1500, or 1,5000`},
		{name: "ambiguous point", text: "id;duration\na;1.500\n", refusal: "ambiguous"},
		{name: "ambiguous clock", text: header + "a,1:30,\n", refusal: "hours:minutes:seconds"},
		{name: "unquoted decimal comma", text: "id,duration\na,2,5\n", refusal: "line 2: the row has more cells than the header"},
		{name: "not a number", text: header + "a,soon,\n", refusal: `line 2: the duration "soon"`},
		{name: "negative", text: header + "a,-2,\n", refusal: "negative"},
		{name: "duplicate", text: header + "a,1,\n\na,2,\n", refusal: `line 4: duplicate task id "a"`},
		{name: "misspelt", text: header + "fetch,1,\nb,1,fecth\n", refusal: `line 3: the edge from "fecth" to "b" names the unknown task "fecth"; did you mean "fetch"?`},
		{name: "open quote", text: header + "a,1,\n\"b,1,a\nc,1,a\n", refusal: "line 3: a cell has a stray quote"},
		{name: "cycle", text: header + "a,1,b\nb,1,a\n", refusal: "cycle: a -> b -> a"},
	})
}
