package assets

import "embed"

// Host has the Java that carries messages between the engine and Robocode's robot side, under host/.
//
//go:embed host/*.java
var Host embed.FS
