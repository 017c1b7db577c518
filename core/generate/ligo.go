package generate

// ligo has groups of data blocks. Each block gets a template bank and a search;
// a coincidence test joins the group, and a second round does the same with
// trigger banks. Every other group also tests one block of the group before.
// To reach an exact size, the first group's second round has up to three tasks more.
func ligo(b *builder, size int) {
	groups := (size + 70) / 52
	blockTasks := size - 2*groups - 2*(groups/2)
	spare := blockTasks % 4

	search := func(bank int, low, high float64) int {
		return b.after(bank, b.Between(low, high), "Inspiral", b.Between(231, 690), 42.93)
	}
	coincide := func(searches []int) int {
		test := b.task("Thinca", b.Between(4.85, 5.8), 0)
		b.gather(searches, test, 0.157, 0.469)
		return test
	}
	lastSearch := 0
	for group, blocks := range b.split(blockTasks/4, groups, 0.7) {
		var first, second []int
		if group%2 == 1 {
			first = append(first, lastSearch)
		}
		for range blocks {
			lastSearch = search(b.task("TmpltBank", b.Between(17.3, 19), 40.51), 0.95, 1.025)
			first = append(first, lastSearch)
		}
		test, triggers := coincide(first), b.Between(0.018, 0.0475)
		for range len(first) + spare/2 {
			bank := b.after(test, triggers, "TrigBank", b.Between(4.5, 5.75), 0)
			for range 1 + spare%2 {
				second = append(second, search(bank, 0.0064, 0.0191))
			}
			spare = 0
		}
		coincide(second)
	}
}
