package script

import (
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"deflection/internal/script/sandbox"
)

// text is values to print or show. Formatting waits until someone looks, which in a batch is never.
type text struct {
	values    starlark.Tuple
	separator string
}

// capture takes the values as they are now.
func (c *call) capture(values starlark.Tuple, separator string) text {
	room := sandbox.MaxText
	return text{c.snapshot(values, &room).(starlark.Tuple), separator}
}

// snapshot copies whatever could change later. It stops once it has more items than there is room to
// show, so a long list costs little and one that contains itself ends.
func (c *call) snapshot(v starlark.Value, room *int) starlark.Value {
	each := func(items starlark.Indexable) []starlark.Value {
		copies := make([]starlark.Value, 0, min(items.Len(), *room))
		for i := 0; i < items.Len() && *room > 0; i++ {
			*room--
			copies = append(copies, c.snapshot(items.Index(i), room))
		}
		return copies
	}
	switch v := v.(type) {
	case starlark.Tuple:
		return starlark.Tuple(each(v))
	case *starlark.List:
		return starlark.NewList(each(v))
	case *structValue:
		values := each(v.values)
		return &structValue{names: v.names[:len(values)], values: values}
	case *starlark.Dict, *starlark.Set:
		sandbox.Charge(c.thread, float64(starlark.Len(v)))
		return formatted{starlark.String(v.String())}
	}
	return v
}

// formatted prints as its text, without quotes.
type formatted struct{ starlark.Value }

func (f formatted) String() string { return string(f.Value.(starlark.String)) }

func (t text) format(show func(starlark.Value) string) string {
	words := make([]string, len(t.values))
	for i, v := range t.values {
		words[i] = sandbox.Shorten(show(v))
	}
	return sandbox.Shorten(strings.Join(words, sandbox.Shorten(t.separator)))
}

// exact is what str gives.
func exact(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok {
		return text
	}
	return v.String()
}

// brief keeps five digits of a float, for the field and the panel.
func brief(v starlark.Value) string {
	switch v := v.(type) {
	case number:
		return strconv.FormatFloat(float64(v), 'g', 5, 64)
	case vec:
		return "(" + brief(number(v.X)) + ", " + brief(number(v.Y)) + ")"
	}
	return exact(v)
}
