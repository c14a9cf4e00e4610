package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"deflection/engine/bot"
	"deflection/internal/spec"
)

// document is a TOML file being read. It keeps the first error, with its file and line.
type document struct {
	path  string
	lines map[string]int
	top   []string // the keys that stand outside any table
	err   error
}

// table is one table of a document. A key is read once, whatever its letter case.
type table struct {
	*document
	at     string // the path of the table, as in document.lines
	values map[string]any
}

func parseDocument(file bot.File, keys ...string) (table, error) {
	var values map[string]any
	if err := toml.Unmarshal([]byte(file.Text), &values); err != nil {
		where := file.Path
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := located.Position()
			where += ":" + strconv.Itoa(line)
		}
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if strings.HasSuffix(cause, "at start of value") {
			cause += `; text needs plain quotes, as in gun = "linear"`
		}
		return table{}, fmt.Errorf("%s: not valid TOML: %s", where, cause)
	}
	root := table{document: &document{path: file.Path, lines: keyLines(file.Text), top: keys}}
	return root.open("", values, keys), nil
}

// fail notes an error at a key of the table, or at the table itself if it lacks that key.
func (t table) fail(key string, err error) {
	if t.err == nil && err != nil {
		t.err = fmt.Errorf("%s:%d: %w", t.path, cmp.Or(t.lines[t.at+"/"+key], t.lines[t.at], 1), err)
	}
}

// open returns the table at a path, and refuses any key in it but those given.
func (t table) open(at string, value any, keys []string) table {
	values, ok := value.(map[string]any)
	inner := table{t.document, at, map[string]any{}}
	if !ok && value != nil {
		inner.fail("", fmt.Errorf("want a table of keys here, not %s", show(value)))
	}
	for _, typed := range slices.Sorted(maps.Keys(values)) {
		key := spec.Fold(typed)
		_, twice := inner.values[key]
		switch {
		case twice:
			inner.fail(key, fmt.Errorf("%s is given twice", key))
		case slices.Contains(keys, key):
		case slices.Contains(t.top, key):
			inner.fail(key, fmt.Errorf("%s belongs at the top of the file, before the first [table]", key))
		default:
			inner.fail(key, spec.Unknown("key", typed, keys))
		}
		inner.values[key] = values[typed]
	}
	return inner
}

func (t table) table(key string, keys ...string) table {
	return t.open(t.at+"/"+key, t.values[key], keys)
}

// list returns the items under a key. A single value counts as a list of one.
func (t table) list(key string) []any {
	if items, ok := t.values[key].([]any); ok || t.values[key] == nil {
		return items
	}
	return []any{t.values[key]}
}

func (t table) tables(key string, keys ...string) (tables []table) {
	for i, item := range t.list(key) {
		tables = append(tables, t.open(t.at+"/"+itemKey(key, i), item, keys))
	}
	return tables
}

func (t table) text(key, byDefault string) string {
	if t.values[key] == nil {
		return byDefault
	}
	return t.asText(key, t.values[key])
}

func (t table) asText(key string, value any) string {
	text, ok := value.(string)
	if !ok {
		name, _, _ := strings.Cut(key, "/")
		t.fail(key, fmt.Errorf("%s must be text in quotes, not %s", name, show(value)))
	}
	return text
}

// optional returns nil if the key is missing.
func (t table) optional(key string, low, high float64) *float64 {
	if t.values[key] == nil {
		return nil
	}
	return new(t.number(key, low, low, high))
}

func (t table) number(key string, byDefault, low, high float64) float64 {
	x, given := t.float(key)
	if given && !(x >= low && x <= high) {
		t.fail(key, fmt.Errorf("%s must be a number from %s to %s, not %s", key, show(low), show(high), show(t.values[key])))
	} else if given {
		return x
	}
	return byDefault
}

func (t table) whole(key string, byDefault, low, high int) int {
	if n, ok := t.values[key].(int64); ok && n >= int64(low) && n <= int64(high) {
		return int(n)
	}
	x, given := t.float(key)
	if given && !(x >= float64(low) && x <= min(float64(high), 1<<53) && x == math.Trunc(x)) {
		t.fail(key, fmt.Errorf("%s must be a whole number from %d to %d, not %s", key, low, high, show(t.values[key])))
	} else if given {
		return int(x)
	}
	return byDefault
}

// float returns NaN for a value that is no number.
func (t table) float(key string) (x float64, given bool) {
	switch value := t.values[key].(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	default:
		return math.NaN(), value != nil
	}
}

func show(value any) string {
	switch value := value.(type) {
	case string:
		return fmt.Sprintf("the text %.40q", value)
	case []any:
		return "a list"
	case map[string]any:
		return "a table"
	default:
		return fmt.Sprint(value)
	}
}
