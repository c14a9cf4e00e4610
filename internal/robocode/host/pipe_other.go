//go:build !linux

package host

import (
	"io"
	"os"
)

func newPipe(file *os.File) io.ReadWriter { return file }
