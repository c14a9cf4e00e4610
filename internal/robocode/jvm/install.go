// Package jvm finds the user's Java and Robocode, and compiles Java with them into the user's cache.
package jvm

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Install is a JDK and a Robocode.
type Install struct {
	Java, Javac string
	Version     int      // of Java, such as 17
	Home        string   // of Robocode
	ClassPath   []string // Robocode's jars, with robocode.jar first
	Robots      []string // Robocode's own folders of robots
}

// Find returns the install, or an error that says what is missing and how to get it. It looks only once.
var Find = sync.OnceValues(func() (*Install, error) {
	in := new(Install)
	return in, cmp.Or(in.findJava(), in.findRobocode())
})

const getJDK = "install a JDK from 8 to 23 (on Debian: apt-get install default-jdk), or set JAVA_HOME to one"

var javaSetting = regexp.MustCompile(`java\.(home|specification\.version) = (.*\S)`)

func (in *Install) findJava() (err error) {
	java := "java"
	if home := os.Getenv("JAVA_HOME"); home != "" {
		java = filepath.Join(home, "bin", java)
	}
	if in.Java, err = exec.LookPath(java); err != nil {
		return fmt.Errorf("robots need Java, and there is no %s; %s", java, getJDK)
	}
	text, err := exec.Command(in.Java, "-XshowSettings:properties", "-version").CombinedOutput()
	settings := map[string]string{}
	for _, match := range javaSetting.FindAllStringSubmatch(string(text), -1) {
		settings[match[1]] = match[2]
	}
	in.Version, _ = strconv.Atoi(strings.TrimPrefix(settings["specification.version"], "1."))
	if err != nil || in.Version < 8 {
		return fmt.Errorf("%s is not a working Java 8 or later; %s", in.Java, getJDK)
	}
	if in.Version > 23 {
		return fmt.Errorf("%s is Java %d, which has no security manager to keep robots in Robocode's sandbox; %s", in.Java, in.Version, getJDK)
	}
	home := settings["home"]
	if in.Version == 8 {
		home = filepath.Dir(home) // its runtime is a folder inside the JDK
	}
	if in.Javac, err = exec.LookPath(filepath.Join(home, "bin", "javac")); err != nil {
		return fmt.Errorf("robots need a Java compiler, and %s is only a runtime; %s", in.Java, getJDK)
	}
	return nil
}

// Debian's package keeps the jars apart from the robots, and copies the robots for each user.
const debianJar, debianHome = "/usr/share/java/robocode.jar", "/usr/share/games/robocode"

func (in *Install) findRobocode() error {
	user, _ := os.UserHomeDir() // without one, the other places may still do
	homes := []string{filepath.Join(user, "robocode"), "/opt/robocode", "/usr/local/robocode", "/Applications/robocode", debianHome}
	if runtime.GOOS == "windows" {
		homes = []string{homes[0], `C:\robocode`}
	}
	missing := fmt.Errorf("robots need Robocode; install it from robocode.sourceforge.io (on Debian: apt-get install robocode), "+
		"and if it is not in %s, set ROBOCODE_HOME to its folder", homes[0])
	if home := os.Getenv("ROBOCODE_HOME"); home != "" {
		homes = []string{filepath.Clean(home)}
		missing = fmt.Errorf("ROBOCODE_HOME is %s, which has no libs/robocode.jar; set it to the folder that Robocode is installed in", home)
	}
	found := slices.IndexFunc(homes, func(home string) bool {
		_, err := os.Stat(classPath(home)[0])
		return err == nil
	})
	if found < 0 {
		return missing
	}
	in.Home, _ = filepath.Abs(homes[found]) // a JVM runs in another folder
	in.ClassPath = classPath(in.Home)
	if in.Home == debianHome {
		in.Robots, _ = filepath.Glob(filepath.Join(user, ".local/share/robocode/*/robots"))
	}
	in.Robots = append(in.Robots, filepath.Join(in.Home, "robots"))
	return nil
}

func classPath(home string) []string {
	if home == debianHome {
		return []string{debianJar}
	}
	return []string{filepath.Join(home, "libs", "robocode.jar"), filepath.Join(home, "libs", "*")}
}
