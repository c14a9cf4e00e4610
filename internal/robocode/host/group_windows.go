package host

import "syscall"

// ownGroup keeps a terminal's Ctrl-C from the JVM, so that we can end the run in order.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
