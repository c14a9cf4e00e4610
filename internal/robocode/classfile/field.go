package classfile

import (
	"encoding/binary"
	"math"
	"slices"
)

// Field is a field that holds a number or a boolean, which is 0 or 1.
type Field struct {
	Name          string
	Type          Type
	Static, Final bool
	Value         float64 // that a static one starts with, or NaN if the class works it out

	attributes int   // where their count is
	stores     []int // where the class's initialiser writes the field
}

// Type is a primitive type, by its letter in a class file.
type Type byte

// The types. A char is not counted as a number.
const (
	Boolean Type = 'Z'
	Byte    Type = 'B'
	Short   Type = 'S'
	Int     Type = 'I'
	Long    Type = 'J'
	Float   Type = 'F'
	Double  Type = 'D'
)

var typeNames = map[Type]string{Boolean: "boolean", Byte: "byte", Short: "short", Int: "int", Long: "long", Float: "float", Double: "double"}

func (t Type) String() string { return typeNames[t] }

// Holds reports whether a number is a value of the type.
func (t Type) Holds(x float64) bool {
	bits, whole := map[Type]int{Byte: 8, Short: 16, Int: 32, Long: 54}[t] // a spec's numbers have no more
	limit := math.Ldexp(1, bits-1)
	return !whole || x == math.Trunc(x) && x >= -limit && x < limit
}

func (c *Class) readField(r *reader) {
	flags, name := r.number(2), c.pool[r.number(2)].text
	kind := Type(c.pool[r.number(2)].text[0])
	f := Field{Name: name, Type: kind, Static: flags&flagStatic != 0, Final: flags&flagFinal != 0, attributes: r.at}
	if at, ok := c.attributes(r)["ConstantValue"]; ok {
		f.Value = c.pool[binary.BigEndian.Uint16(c.data[at:])].number
	}
	if kind.String() != "" && flags&flagSynthetic == 0 {
		c.Fields = append(c.Fields, f)
	}
}

// With returns the class file with another first value for one of its static fields that are not final.
// The JVM sets it before the class's initialiser runs, so that what is worked out from it follows. The
// initialiser's own write is dropped.
func (c *Class) With(f *Field, value float64) []byte {
	data := slices.Clone(c.data)
	drop, entries := byte(opPop), 2
	if f.Type == Long || f.Type == Double {
		drop, entries = opPop2, 3
	}
	for _, at := range f.stores {
		copy(data[at:], []byte{drop, opNop, opNop})
	}
	const name = "ConstantValue"
	order := binary.BigEndian
	constants := append([]byte{tagText, 0, byte(len(name))}, name...)
	switch f.Type {
	case Double:
		constants = order.AppendUint64(append(constants, tagDouble), math.Float64bits(value))
	case Float:
		constants = order.AppendUint32(append(constants, tagFloat), math.Float32bits(float32(value)))
	case Long:
		constants = order.AppendUint64(append(constants, tagLong), uint64(int64(value)))
	default:
		constants = order.AppendUint32(append(constants, tagInt), uint32(int32(value)))
	}
	first := uint16(len(c.pool))
	attribute := order.AppendUint16(order.AppendUint32(order.AppendUint16(nil, first), 2), first+1)
	order.PutUint16(data[8:], first+uint16(entries))
	order.PutUint16(data[f.attributes:], order.Uint16(data[f.attributes:])+1)
	return slices.Concat(data[:c.poolEnd], constants, data[c.poolEnd:f.attributes+2], attribute, data[f.attributes+2:])
}
