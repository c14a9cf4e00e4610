package engine

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Bot is the event's subject: for the first four, the bullet's owner.
const (
	Fired             EventKind = iota // Bullet is at its origin
	BulletHit                          // Other is the victim
	BulletIntercepted                  // Other owns the bullet that it met, which has an event of its own
	BulletHitWall
	HitWall
	Rammed // Other is the victim
	Died
)

func (k EventKind) String() string {
	return [...]string{"shot", "hit", "intercepted", "bullet_wall", "wall", "ram", "death"}[k]
}

// HasBullet reports whether an event of this kind has a Bullet.
func (k EventKind) HasBullet() bool { return k <= BulletHitWall }

// HasOther reports whether an event of this kind has an Other.
func (k EventKind) HasOther() bool { return k == BulletHit || k == BulletIntercepted || k == Rammed }

// Event is something that happened in a tick.
type Event struct {
	Kind       EventKind
	Bot, Other int
	Bullet     Bullet
	// Sights has what Bot sees of Other, and Other of Bot, just after a ram. After a hit it has the victim's energy.
	Sights [2]Sight
}

// Sight is what one bot sees of another within a tick.
type Sight struct {
	Bearing float64 // from its own heading
	Energy  float64
}
