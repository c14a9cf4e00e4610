package robots

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"deflection/internal/robocode/classfile"
)

// Field is a number or a boolean of one of a robot's classes.
type Field struct {
	classfile.Field
	// Class is without its package, and has dots for an inner class.
	Class string

	class int // its index in the robot's classes
}

// FullName returns the field's name with its class.
func (f Field) FullName() string { return f.Class + "." + f.Name }

// Settable reports whether [Robot.Set] can change the field.
func (f Field) Settable() bool { return f.Static && !f.Final }

// Fields returns those of all the robot's classes, with its own class's first.
func (r *Robot) Fields() (fields []Field) {
	for i, class := range r.classes {
		for _, f := range class.Fields {
			fields = append(fields, Field{f, strings.ReplaceAll(path.Base(class.Name), "$", "."), i})
		}
	}
	return fields
}

// Field returns the field that a name stands for, with or without its class. Where several match, a static one
// comes first, then one in the very letter case, then one of the robot's own class. It returns nil if none does.
func (r *Robot) Field(name string) (*Field, error) {
	fields := slices.DeleteFunc(r.Fields(), func(f Field) bool {
		return !strings.HasSuffix(strings.ToLower("."+f.FullName()), strings.ToLower("."+name))
	})
	for _, preferred := range []func(Field) bool{
		func(f Field) bool { return f.Static },
		func(f Field) bool { return strings.HasSuffix(f.FullName(), name) },
		func(f Field) bool { return f.class == 0 },
	} {
		if slices.ContainsFunc(fields, preferred) {
			fields = slices.DeleteFunc(fields, func(f Field) bool { return !preferred(f) })
		}
	}
	switch len(fields) {
	case 0:
		return nil, nil
	case 1:
		return &fields[0], nil
	default:
		return nil, fmt.Errorf("several classes have a field %s; write %s or %s", name, fields[0].FullName(), fields[1].FullName())
	}
}

// Set changes the value that a field starts each battle with. A boolean is 0 or 1.
func (r *Robot) Set(f *Field, value float64) (err error) {
	switch {
	case f.Final:
		return fmt.Errorf("%s is final, so its value is compiled in wherever it is used; declare it as static %v %s, without final", f.FullName(), f.Type, f.Name)
	case !f.Static:
		return fmt.Errorf("%s is not static, so it cannot be set before a battle; declare it as static %v %s", f.FullName(), f.Type, f.Name)
	case !f.Type.Holds(value):
		return fmt.Errorf("%s is of type %v, so it cannot be %v", f.FullName(), f.Type, value)
	}
	class := r.classes[f.class]
	content := class.With(&f.Field, value)
	r.Files[class.Name+".class"] = content
	r.classes[f.class], err = classfile.Parse(content)
	return err
}
