// Package classfile reads what a Java class says of itself, and changes the first values of its static
// fields. It runs none of the class's code. The format is chapter 4 of The Java Virtual Machine Specification.
package classfile

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// Class is a parsed class file. Names have slashes, as in robocode/Robot.
type Class struct {
	Name       string
	Supertypes []string // its superclass and its interfaces
	Abstract   bool
	Java       int      // the oldest version of Java that can run it
	Texts      []string // all in its constant pool, and so every name that it refers to
	Fields     []Field

	data    []byte
	pool    []constant
	poolEnd int
}

// constant is an entry of the constant pool, in one of three forms.
type constant struct {
	text   string
	number float64
	refs   [2]int // to other entries
}

// The tags of constants.
const (
	tagText    = 1
	tagInt     = 3
	tagFloat   = 4
	tagLong    = 5
	tagDouble  = 6
	tagClass   = 7
	tagString  = 8
	tagHandle  = 15
	tagType    = 16
	tagModule  = 19
	tagPackage = 20
)

// The flags of classes and fields.
const (
	flagStatic    = 0x8
	flagFinal     = 0x10
	flagAbstract  = 0x400
	flagSynthetic = 0x1000
)

// ErrDamaged refuses a file that is no class, or only part of one.
var ErrDamaged = errors.New("it is not a whole Java class")

// Parse reads a class file.
func Parse(data []byte) (c *Class, err error) {
	defer func() {
		if recover() != nil { // an index of the file's own was out of range
			c, err = nil, ErrDamaged
		}
	}()
	r := &reader{data: data}
	if r.number(4) != 0xcafebabe {
		return nil, ErrDamaged
	}
	r.skip(2)
	c = &Class{data: data, Java: r.number(2) - 44}
	c.readPool(r)
	c.Abstract = r.number(2)&flagAbstract != 0
	c.Name = c.className(r.number(2))
	c.Supertypes = []string{c.className(r.number(2))}
	for range r.number(2) {
		c.Supertypes = append(c.Supertypes, c.className(r.number(2)))
	}
	for range r.number(2) {
		c.readField(r)
	}
	for range r.number(2) {
		c.readMethod(r)
	}
	return c, nil
}

func (c *Class) readPool(r *reader) {
	c.pool = make([]constant, r.number(2))
	for i := 1; i < len(c.pool); i++ {
		entry := &c.pool[i]
		switch r.number(1) {
		case tagText:
			entry.text = string(r.skip(r.number(2)))
			c.Texts = append(c.Texts, entry.text)
		case tagInt:
			entry.number = float64(int32(r.number(4)))
		case tagFloat:
			entry.number = float64(math.Float32frombits(uint32(r.number(4))))
		case tagLong:
			entry.number = float64(int64(binary.BigEndian.Uint64(r.skip(8))))
			i++ // it counts as two entries
		case tagDouble:
			entry.number = math.Float64frombits(binary.BigEndian.Uint64(r.skip(8)))
			i++
		case tagClass, tagString, tagType, tagModule, tagPackage:
			entry.refs[0] = r.number(2)
		case tagHandle:
			r.skip(3)
		default:
			entry.refs = [2]int{r.number(2), r.number(2)}
		}
	}
	c.poolEnd = r.at
}

func (c *Class) className(index int) string { return c.pool[c.pool[index].refs[0]].text }

// attributes returns where each attribute's content starts, by its name.
func (c *Class) attributes(r *reader) map[string]int {
	starts := map[string]int{}
	for range r.number(2) {
		name, length := c.pool[r.number(2)].text, r.number(4)
		starts[name] = r.at
		r.skip(length)
	}
	return starts
}

// reader panics at the end of its data.
type reader struct {
	data []byte
	at   int
}

func (r *reader) skip(bytes int) []byte {
	r.at += bytes
	return slices.Clip(r.data)[r.at-bytes : r.at]
}

// number reads one without a sign.
func (r *reader) number(bytes int) (n int) {
	for _, b := range r.skip(bytes) {
		n = n<<8 | int(b)
	}
	return n
}
