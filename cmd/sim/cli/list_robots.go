package cli

import (
	"fmt"
	"io"

	"deflection/internal/robocode/robots"
	"deflection/internal/spec"
	"deflection/internal/table"
)

// listRobots prints the names of the robots that can be given by name.
func listRobots(out io.Writer, c *spec.Catalogue) error {
	names, err := robots.Names(c.RobotFolders)
	for _, name := range names {
		fmt.Fprintln(out, table.Printable(name))
	}
	return err
}

// listFields prints the fields of a robot that can be set, with their values.
func listFields(out io.Writer, c *spec.Catalogue, v spec.Value) error {
	robot, err := c.Gun(v, "")
	if err != nil {
		return err
	}
	name := table.Printable(robot.Robot.Name)
	if len(robot.Params) == 0 {
		fmt.Fprint(out, table.Wrap(name+" has no parameters. Those are its static numbers and booleans that are not final."))
		return nil
	}
	example := spec.Value{Name: v.Name, Args: []spec.Arg{v.Args[0], {Name: robot.Params[0].Name, Value: robot.Params[0].Value}}}
	fmt.Fprintf(out, "%s has these parameters, to be set as in %s:\n", name, table.Printable(example.String()))
	for _, p := range robot.Params {
		fmt.Fprintln(out, table.Printable(fmt.Sprintf("  %s = %s (%s)", p.Name, p.Default, p.Help)))
	}
	return nil
}
