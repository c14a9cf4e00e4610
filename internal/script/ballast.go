package script

import "sync"

// ballast makes the heap look larger, and is never touched. Starlark allocates for every float, and
// beside a battle's tiny heap the collector would run hundreds of times a second and stall every worker.
var ballast = sync.OnceValue(func() []byte { return make([]byte, 32<<20) })
