//go:build unix

package host

import "syscall"

// ownGroup keeps a terminal's Ctrl-C from the JVM, so that we can end the run in order.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
