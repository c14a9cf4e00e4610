package classfile

import (
	"math"
	"slices"
)

// The instructions that matter here.
const (
	opNop          = 0x00
	opPop          = 0x57
	opPop2         = 0x58
	opIncrement    = 0x84
	opGoto         = 0xa7
	opTableSwitch  = 0xaa
	opLookupSwitch = 0xab
	opPutStatic    = 0xb3
	opWide         = 0xc4
)

// operandBytes has the bytes that follow each instruction, in rows of 32. Switches and wide have more.
const operandBytes = "" +
	"00000000000000001212211111000000" +
	"00000000000000000000001111100000" +
	"00000000000000000000000000000000" +
	"00000000000000000000000000000000" +
	"00002000000000000000000002222222" +
	"22222222210000000022222224421200" +
	"2200032244"

// readMethod notes where the class's initialiser writes each static field, and with what.
func (c *Class) readMethod(r *reader) {
	r.skip(2)
	name := c.pool[r.number(2)].text
	r.skip(2)
	at := c.attributes(r)["Code"]
	if name != "<clinit>" {
		return
	}
	code := &reader{data: c.data, at: at + 4}
	length := code.number(4)
	start, pushed, previous := code.at, math.NaN(), opNop
	for code.at < start+length {
		at := code.at
		op := code.number(1)
		operand := code.number(int(operandBytes[op] - '0'))
		if op == opPutStatic {
			c.noteStore(c.pool[operand], at, pushed)
		}
		pushed = c.constantPushed(op, operand)
		if previous == opGoto { // it is only one branch of a choice
			pushed = math.NaN()
		}
		skipLongOperands(code, op, start)
		previous = op
	}
}

func (c *Class) noteStore(field constant, at int, value float64) {
	name := c.pool[c.pool[field.refs[1]].refs[0]].text
	i := slices.IndexFunc(c.Fields, func(f Field) bool { return f.Name == name })
	if i >= 0 && c.className(field.refs[0]) == c.Name {
		c.Fields[i].stores, c.Fields[i].Value = append(c.Fields[i].stores, at), value
	}
}

// constantPushed returns the number that an instruction pushes, or NaN if it pushes no constant.
func (c *Class) constantPushed(op, operand int) float64 {
	small := []float64{-1, 0, 1, 2, 3, 4, 5, 0, 1, 0, 1, 2, 0, 1} // iconst_m1 to dconst_1
	switch {
	case op >= 0x02 && op <= 0x0f:
		return small[op-0x02]
	case op == 0x10: // bipush
		return float64(int8(operand))
	case op == 0x11: // sipush
		return float64(int16(operand))
	case op >= 0x12 && op <= 0x14: // ldc
		return c.pool[operand].number
	default:
		return math.NaN()
	}
}

// skipLongOperands skips those of a switch or a wide instruction, in code that began at start.
func skipLongOperands(code *reader, op, start int) {
	switch op {
	case opTableSwitch:
		code.skip((start-code.at)&3 + 4)
		low, high := int32(code.number(4)), int32(code.number(4))
		code.skip(4 * int(high-low+1))
	case opLookupSwitch:
		code.skip((start-code.at)&3 + 4)
		code.skip(8 * code.number(4))
	case opWide:
		if code.number(3)>>16 == opIncrement {
			code.skip(2)
		}
	}
}
