package formats

import (
	"strings"
	"unicode/utf8"
)

// dotToken is a name or a mark of Graphviz's DOT language.
type dotToken struct {
	// kind is one of the constants below, or else the mark itself.
	kind byte
	text string
	line int
}

const (
	dotEnd        = 0
	dotWord       = 'w'
	dotQuoted     = '"'
	dotArrow      = '>'
	dotUndirected = '-'
	// dotUnclosed is a string or comment that runs to the end; its text says which.
	dotUnclosed = '!'

	dotMarks = "{}[]=;,:"
)

func (t dotToken) isName() bool { return t.kind == dotWord || t.kind == dotQuoted }

// is reports whether the token is a keyword, which DOT takes in any letter case.
func (t dotToken) is(keyword string) bool {
	return t.kind == dotWord && strings.EqualFold(t.text, keyword)
}

// dotLexer is kinder than Graphviz in one way: a bare word may hold hyphens,
// points and leading digits, so fetch-data and 1e9 need no quotes.
type dotLexer struct {
	rest string
	line int
}

func (l *dotLexer) take(n int) string {
	taken := l.rest[:n]
	l.rest, l.line = l.rest[n:], l.line+strings.Count(taken, "\n")
	return taken
}

// skipBlanks reports false if a comment is never closed.
func (l *dotLexer) skipBlanks() bool {
	for l.rest != "" {
		switch first := l.rest[0]; {
		case first == ' ':
			l.rest = l.rest[1:]
		case first == '\n':
			l.rest, l.line = l.rest[1:], l.line+1
		case first < ' ' || first >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(l.rest)
			if !isBlank(r) {
				return true
			}
			l.rest = l.rest[size:]
		case first == '#' || strings.HasPrefix(l.rest, "//"):
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.take(len(comment))
		case strings.HasPrefix(l.rest, "/*"):
			end := strings.Index(l.rest[2:], "*/")
			if end < 0 {
				return false
			}
			l.take(end + len("/**/"))
		default:
			return true
		}
	}
	return true
}

func (l *dotLexer) next() dotToken {
	if !l.skipBlanks() {
		return dotToken{dotUnclosed, "comment", l.line}
	}
	line := l.line
	switch {
	case l.rest == "":
		return dotToken{dotEnd, "", line}
	case strings.IndexByte(dotMarks, l.rest[0]) >= 0:
		mark := l.rest[:1]
		l.rest = l.rest[1:]
		return dotToken{mark[0], mark, line}
	case l.rest[0] == '"':
		return l.quoted()
	case l.rest[0] == '<':
		return l.html()
	}
	if length := arrowLength(l.rest); length > 0 {
		return dotToken{dotArrow, l.take(length), line}
	}
	if strings.HasPrefix(l.rest, "--") {
		return dotToken{dotUndirected, l.take(2), line}
	}
	return dotToken{dotWord, l.take(wordLength(l.rest)), line}
}

// arrowLength also takes the arrows that people type and word processors make.
func arrowLength(text string) int {
	for _, arrow := range [...]string{"->", "-->", "→"} {
		if strings.HasPrefix(text, arrow) {
			return len(arrow)
		}
	}
	return 0
}

func wordLength(text string) int {
	for at, r := range text {
		switch r {
		case '{', '}', '[', ']', '=', ';', ',', ':', '"', '<', '→':
			return at
		case '-', '/':
			if pair := text[at:min(at+2, len(text))]; pair == "->" || pair == "--" || pair == "//" || pair == "/*" {
				return at
			}
		default:
			if (r <= ' ' || r >= utf8.RuneSelf) && isBlank(r) {
				return at
			}
		}
	}
	return len(text)
}

var dotUnescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`, "\\\n", "")

// quoted reads a string, and those joined to it with +.
func (l *dotLexer) quoted() dotToken {
	line := l.line
	var joined strings.Builder
	for {
		end := 1
		for ; end < len(l.rest) && l.rest[end] != '"'; end++ {
			if l.rest[end] == '\\' {
				end++
			}
		}
		if end >= len(l.rest) {
			return dotToken{dotUnclosed, "string", line}
		}
		text := l.take(end + 1)[1:end]
		if strings.Contains(text, `\`) {
			text = dotUnescaper.Replace(text)
		}
		after, continues := strings.CutPrefix(strings.TrimLeftFunc(l.rest, isBlank), "+")
		if after = strings.TrimLeftFunc(after, isBlank); !continues || !strings.HasPrefix(after, `"`) {
			return dotToken{dotQuoted, joined.String() + text, line}
		}
		joined.WriteString(text)
		l.take(len(l.rest) - len(after))
	}
}

func (l *dotLexer) html() dotToken {
	line, depth := l.line, 0
	for at := range len(l.rest) {
		switch l.rest[at] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return dotToken{dotQuoted, l.take(at + 1)[1:at], line}
			}
		}
	}
	return dotToken{dotUnclosed, "<…> label", line}
}
