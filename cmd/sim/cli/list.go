package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deflection/internal/input"
	"deflection/internal/spec"
	"deflection/internal/table"
	"deflection/scenarios"
)

type listCommand struct {
	Name string `arg:"" optional:"" help:"guns, movers, powers, robots or scenarios; or the name of one, for its details."`
	robotsFlag
}

func (listCommand) Help() string {
	return `Given a gun, a mover, a script or a robot, it explains each parameter. Given a shipped scenario, it prints the file.

Examples:

  sim list
  sim list guess_factor
  sim list my_gun.star
  sim list MyBot.java
  sim list duel > my_duel.toml`
}

func (c *listCommand) Run(e *env) error {
	catalogue, err := scenarios.Choice{Robots: c.Robots}.Catalogue(e.catalogue)
	if err != nil {
		return input.Bad(err)
	}
	name := spec.Fold(c.Name)
	if v, _ := spec.Parse(c.Name); v.Name == "robot" && len(v.Args) > 0 {
		return input.Bad(listFields(e.stdout, catalogue, v))
	}
	if name == "robots" {
		return input.Bad(listRobots(e.stdout, catalogue))
	}
	guns, movers := e.catalogue.Describe()
	powers := e.catalogue.DescribePowers()
	var out strings.Builder
	if spec.IsScriptPath(c.Name) {
		kind, err := describeScript(e.catalogue, c.Name)
		if err != nil {
			return input.Bad(err)
		}
		explain(&out, kind, "")
	}
	if name == "" || name == "guns" {
		listKinds(&out, "Guns", guns)
	}
	if name == "" || name == "movers" {
		listKinds(&out, "Movers", movers)
	}
	if name == "" || name == "powers" {
		listKinds(&out, "Powers", powers)
	}
	if name == "" {
		listKinds(&out, "Whole bots", spec.WholeBots())
	}
	names := []string{"guns", "movers", "powers", "robots", "scenarios"}
	for _, kind := range slices.Concat(guns, movers, powers, spec.WholeBots()) {
		names = append(names, kind.Name)
		if kind.Name == name {
			explain(&out, kind, "")
		}
	}
	if name == "" || name == "scenarios" {
		out.WriteString("Scenarios\n")
	}
	for _, file := range scenarios.Shipped() {
		names = append(names, file.Path)
		if spec.Fold(file.Path) == name {
			out.WriteString(file.Text)
		} else if name == "" || name == "scenarios" {
			s, err := scenarios.Parse(e.catalogue, file)
			if err != nil {
				return err
			}
			out.WriteString(wrap(s.Name, "  ", "") + wrap(s.Description, "      ", ""))
		}
	}
	if out.Len() == 0 {
		return input.Bad(spec.Unknown("name", c.Name, names))
	}
	_, err = io.WriteString(e.stdout, out.String())
	return err
}

// describeScript binds a script as a gun or, failing that, as a mover or a power policy.
func describeScript(c *spec.Catalogue, path string) (spec.Description, error) {
	v, err := spec.Parse(path)
	if err != nil {
		return spec.Description{}, err
	}
	gun, notGun := c.Gun(v, "")
	if notGun != nil {
		if mover, err := c.Mover(v, ""); err == nil {
			return spec.Description{Name: v.Name, Help: "The mover in " + path + ".", Params: mover.Params}, nil
		}
		if policy, err := c.Power(v, ""); err == nil {
			return spec.Description{Name: v.Name, Help: "The power policy in " + path + ".", Params: policy.Params}, nil
		}
	}
	return spec.Description{Name: v.Name, Help: "The gun in " + path + ".", Params: gun.Params}, notGun
}

func listKinds(out io.Writer, title string, kinds []spec.Description) {
	fmt.Fprintln(out, title)
	for _, kind := range kinds {
		fmt.Fprint(out, wrap(kind.Signature(), "  ", "  "), wrap(kind.Help, "      ", ""))
	}
	fmt.Fprintln(out)
}

func explain(out io.Writer, kind spec.Description, indent string) {
	fmt.Fprint(out, wrap(kind.Signature(), indent, "  "), wrap(kind.Help, indent+"  ", ""))
	for _, p := range kind.Params {
		fmt.Fprint(out, wrap(fmt.Sprintf("%s: %s Takes %s.", p.Name, p.Help, p.Takes), indent+"  ", "  "))
		for _, step := range p.Steps {
			explain(out, step, indent+"    ")
		}
	}
}

// wrap fits a paragraph to a terminal. Lines after the first are indented further by hang.
func wrap(text, indent, hang string) string {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return ""
	}
	return table.Hang(indent+table.Printable(text), indent+hang)
}
