// Sim is Deflection, a tank battle simulator with Robocode's physics and interchangeable guns.
package main

import "deflection/cmd/sim/cli"

func main() { cli.Main() }
