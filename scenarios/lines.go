package scenarios

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"deflection/internal/spec"
)

// keyLines returns the line of each key of a valid TOML text, by a path such as /bot/1/gun. The decoder
// does not keep them.
func keyLines(text string) map[string]int {
	l := locator{text: text, lines: map[string]int{}, line: 1}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	table, seen := "", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = l.key("", node)
		case unstable.ArrayTable:
			path := l.key("", node)
			table = itemKey(path, seen[path])
			seen[path]++
			l.lines[table] = l.line
		default:
			l.value(l.key(table, node), node.Value())
		}
	}
	return l.lines
}

func itemKey(list string, i int) string { return list + "/" + strconv.Itoa(i) }

// locator walks forward through a text, counting lines.
type locator struct {
	text         string
	lines        map[string]int
	offset, line int
}

func (l *locator) mark(path string, node *unstable.Node) {
	if offset := int(node.Raw.Offset); offset > l.offset {
		l.line, l.offset = l.line+strings.Count(l.text[l.offset:offset], "\n"), offset
	}
	l.lines[path] = l.line
}

func (l *locator) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		path += "/" + spec.Fold(string(parts.Node().Data))
		l.mark(path, parts.Node())
	}
	return path
}

func (l *locator) value(path string, node *unstable.Node) {
	l.lines[itemKey(path, 0)] = l.line // a single value counts as a list of one
	for i, children := 0, node.Children(); children.Next(); i++ {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			l.value(l.key(path, child), child.Value())
		} else {
			l.mark(itemKey(path, i), child)
			l.value(itemKey(path, i), child)
		}
	}
}
