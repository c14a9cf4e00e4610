package host

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"deflection/assets"
	"deflection/internal/robocode/jvm"
)

// heapMegabytes is what Robocode gives a battle.
const heapMegabytes = 512

// process is a JVM, with a scratch folder of its own. It ends by itself when our ends of its pipes close.
type process struct {
	command  *exec.Cmd
	requests io.Writer
	replies  *bufio.Reader
	frames   frames
	log      log
	stop     func() // kills it, waits for it, and deletes its folder
}

// compileHost returns the host's jar. A folder would not do: Java searches the class path for its time zones and locales
// on a robot's thread, and the sandbox would disable the robot for reading there.
var compileHost = sync.OnceValues(func() (string, error) {
	install, err := jvm.Find()
	if err != nil {
		return "", err
	}
	const pkg = "net/sf/robocode/deflection/"
	sources := jvm.Files{}
	names, _ := fs.Glob(assets.Host, "host/*") // embedded files are always there
	for _, name := range names {
		sources[pkg+path.Base(name)], _ = assets.Host.ReadFile(name)
	}
	classes, err := install.Compile(sources, slices.Sorted(maps.Keys(sources))...)
	if errors.As(err, new(jvm.CompileError)) {
		err = fmt.Errorf("the Robocode at %s is not one that sim can host; it takes 1.9.3.9 to 1.11:\n%w", install.ClassPath[0], err)
	}
	return classes + ".jar", err
})

func javaArguments(install *jvm.Install, jar, scratch string) []string {
	arguments := []string{
		fmt.Sprintf("-Xmx%dm", heapMegabytes), "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-XX:+DisplayVMOutputToStderr", "-XX:-OmitStackTraceInFastThrow",
		"-Djava.awt.headless=true", "-Dsun.io.useCanonCaches=false", "-DNOSECURITY=false",
	}
	if install.Version > 8 {
		arguments = append(arguments, "-Xlog:disable") // it would write among the messages
		for _, pkg := range []string{"java.base/java.lang", "java.base/java.lang.reflect", "java.base/sun.net.www.protocol.jar", "java.desktop/sun.awt"} {
			arguments = append(arguments, "--add-opens="+pkg+"=ALL-UNNAMED")
		}
	}
	if install.Version >= 18 {
		arguments = append(arguments, "-Djava.security.manager=allow")
	}
	return append(arguments, "-cp", jvm.JoinPaths(append([]string{jar}, install.ClassPath...)), "net.sf.robocode.deflection.Main", scratch)
}

func startProcess() (*process, error) {
	jar, err := compileHost()
	if err != nil {
		return nil, err
	}
	install, _ := jvm.Find() // the host was compiled with it
	scratch, err := os.MkdirTemp("", "deflection-")
	if err != nil {
		return nil, err
	}
	scratch, _ = filepath.Abs(scratch)
	// The folder stands in for Robocode's own, where Robocode looks for its version if its jar has none.
	versions, _ := os.ReadFile(filepath.Join(install.Home, "versions.md"))
	_ = os.WriteFile(filepath.Join(scratch, "versions.md"), versions, 0o600)
	p := &process{command: exec.Command(install.Java, javaArguments(install, jar, scratch)...)}
	p.command.Dir, p.command.Stderr = scratch, &p.log
	p.command.SysProcAttr = ownGroup()
	requests, errIn := p.command.StdinPipe()
	replies, errOut := p.command.StdoutPipe()
	if err = errors.Join(errIn, errOut); err == nil {
		err = p.command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	p.requests, p.replies = newPipe(requests.(*os.File)), bufio.NewReaderSize(newPipe(replies.(*os.File)), 64<<10)
	p.stop = sync.OnceFunc(func() {
		_ = p.command.Process.Kill() // it may have ended already
		_ = p.command.Wait()
		_ = os.RemoveAll(scratch)
	})
	return p, nil
}

// folder names the one in a process's scratch folder that holds the files of a seat's robot.
func folder(seat int) string { return "seat" + strconv.Itoa(seat) }

func (p *process) exchange(message []byte) (reply []byte, err error) {
	if err = p.frames.write(p.requests, message); err == nil {
		reply, err = p.frames.read(p.replies)
	}
	if err != nil {
		p.stop()
		return nil, p.log.stopped(err)
	}
	return reply, nil
}
