package timeline

import "deflection/engine/geom"

// Mark is an event on the timeline.
type Mark struct {
	Kind      MarkKind
	Tick, Bot int
	At        geom.Vec
	Shot      *Shot // for the first three kinds, in a duel
}

// MarkKind says what happened.
type MarkKind uint8

// The kinds of mark.
const (
	Fired MarkKind = iota
	Hit
	Missed  // the wave of a counted shot has passed, and its bullet did not hit
	HitWall // like Rammed, it marks only the first tick of a long push
	Rammed
	Switched // another virtual gun aimed this shot than the one before
	RoundEnd
	MarkKinds // the number of kinds
)

// String returns the name that users type.
func (k MarkKind) String() string {
	return [...]string{"shot", "hit", "miss", "wall", "ram", "switch", "round"}[k]
}
