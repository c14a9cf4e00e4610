package host

import (
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// directPipe reads and writes without telling Go's scheduler, which would otherwise hand our processor to
// another thread on nearly every tick. That costs more than a light robot's whole turn.
type directPipe struct {
	file *os.File
	fd   uintptr
}

func newPipe(file *os.File) io.ReadWriter { return directPipe{file, file.Fd()} }

// Read waits directly until the scheduler asks for the processor, by a signal, and then in the usual way.
func (p directPipe) Read(buffer []byte) (int, error) {
	wanted, timeout := unix.PollFd{Fd: int32(p.fd), Events: unix.POLLIN}, unix.Timespec{Nsec: 50e6}
	ready, _, _ := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&wanted)), 1, uintptr(unsafe.Pointer(&timeout)), 0, 0, 0)
	if ready == 1 {
		if n := p.call(unix.SYS_READ, buffer); n > 0 {
			return n, nil
		}
	}
	return p.file.Read(buffer)
}

// Write never has to wait, since the JVM has read the message before.
func (p directPipe) Write(message []byte) (int, error) {
	n := p.call(unix.SYS_WRITE, message)
	if n == len(message) {
		return n, nil
	}
	rest, err := p.file.Write(message[n:])
	return n + rest, err
}

// call returns the bytes moved, and leaves any error for the usual way to report.
func (p directPipe) call(number uintptr, buffer []byte) int {
	n, _, _ := unix.RawSyscall(number, p.fd, uintptr(unsafe.Pointer(unsafe.SliceData(buffer))), uintptr(len(buffer)))
	return max(int(n), 0)
}
