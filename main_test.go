//go:build unix

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"lifelesson/engine"
	"lifelesson/lesson/app/creations"
	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/webtest"
)

var binary, checkout string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "lifelesson")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	checkout, err = os.Getwd()
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(folder, "lifelesson")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(string(out))
	}
	m.Run()
}

// terminal is a program running in an emulated terminal.
type terminal struct {
	t       testing.TB
	command *exec.Cmd
	pty     *os.File
	mutex   sync.Mutex
	screen  *vt.Emulator
	drawn   chan struct{} // signals each write to the screen
}

const (
	pgDn, pgUp            = "\x1b[6~", "\x1b[5~"
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, escape         = "\r", "\x1b"
)

func start(t testing.TB, home string, program string, args ...string) *terminal {
	t.Helper()
	return startAnswering(t, true, home, program, args...)
}

// startAnswering starts a program in a terminal that answers queries, or in one that does not.
func startAnswering(t testing.TB, answers bool, home string, program string, args ...string) *terminal {
	t.Helper()
	term := &terminal{t: t, command: exec.Command(program, args...), screen: vt.NewEmulator(80, 24), drawn: make(chan struct{}, 1)}
	term.command.Env = []string{"TERM=xterm-256color", "LANG=en_US.UTF-8", "HOME=" + home}
	var err error
	term.pty, err = pty.StartWithSize(term.command, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	answersTo := io.Discard
	if answers {
		answersTo = term.pty
	}
	go func() { _, _ = io.Copy(answersTo, term.screen) }()
	go func() { _, _ = io.Copy(term, term.pty) }()
	t.Cleanup(term.kill)
	return term
}

func startLesson(t *testing.T, args ...string) *terminal {
	t.Helper()
	t.Parallel()
	return start(t, t.TempDir(), binary, args...)
}

func (term *terminal) kill() {
	_ = term.command.Process.Kill() // it may have quit already
	_ = term.command.Wait()
	_ = term.pty.Close()
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	select {
	case term.drawn <- struct{}{}:
	default:
	}
	return term.screen.Write(p)
}

func (term *terminal) text() string {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	return term.screen.String()
}

func (term *terminal) write(input string) {
	if _, err := term.pty.WriteString(input); err != nil {
		term.t.Fatal(err)
	}
}

// send types keys too slowly to be taken for a held one.
func (term *terminal) send(keys ...string) {
	for _, key := range keys {
		term.write(key)
		time.Sleep(110 * time.Millisecond)
	}
}

func (term *terminal) await(words string) {
	term.t.Helper()
	term.awaitMatch(regexp.QuoteMeta(words))
}

func (term *terminal) awaitMatch(words string) {
	term.t.Helper()
	pattern := regexp.MustCompile(words)
	for deadline := time.After(20 * time.Second); !pattern.MatchString(term.text()); {
		select {
		case <-term.drawn:
		case <-deadline:
			term.t.Fatalf("no %q on the screen:\n%s", words, term.text())
		}
	}
}

func (term *terminal) click(x, y int) {
	term.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

func (term *terminal) clickOn(words string) {
	term.t.Helper()
	term.await(words)
	for y, line := range strings.Split(term.text(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			term.click(text.Width(before), y)
			return
		}
	}
}

// clickSquare clicks a square, such as D4, of a 10x10 board.
func (term *terminal) clickSquare(name string) { term.click(4+4*int(name[0]-'A'), 2*int(name[1]-'0')) }

// present sends PgDn until some words show, and returns everything that showed on the way.
func (term *terminal) present(until string) string {
	term.t.Helper()
	var seen strings.Builder
	for presses := 0; !strings.Contains(term.text(), until); presses++ {
		seen.WriteString(term.text())
		if presses > 600 {
			term.t.Fatalf("PgDn never reached %q:\n%s", until, term.text())
		}
		term.send(pgDn)
	}
	return seen.String()
}

func (term *terminal) expectCleanExit() {
	term.t.Helper()
	if err := term.command.Wait(); err != nil {
		term.t.Error(err)
	}
}

func TestPgDnAlonePresentsTheWholeCourse(t *testing.T) {
	term := startLesson(t)
	term.await("Game of Life")
	seen := term.present("Where next?")
	landmarks := []string{"John Conway", "Answer: 8", "dies: crowded", "One at a time", "Right answer", "All dead", "Just these 4"}
	for _, want := range landmarks {
		if !strings.Contains(seen, want) {
			t.Errorf("never saw %q", want)
		}
	}
	term.send("q")
	term.expectCleanExit()
}

func TestALearnerAnswersWithKeysAndMouse(t *testing.T) {
	term := startLesson(t)
	term.await("Game of Life")
	term.send(enter)
	term.await("You broke it!")
	term.send(" ")
	term.await("Type your name")
	term.send("q", "u", "i", "x", "\x7f", "n")
	term.await("> quin_")
	term.present("How many rules")
	term.clickOn("Dozens")
	term.present("Add a cell")
	term.send(left, enter)
	term.await("You did it!")
	term.send(" ")
	term.clickSquare("D4")
	term.await("You did it!")
	term.send(" ", down, enter)
	term.await("Yes! 8")
	term.present("does D4 have")
	term.send("3")
	term.await("Did you count D4 itself?")
	term.present("What happens to D4?")
	term.clickOn("It survives")
	term.await("Yes! It survives")
	term.present("Find the 3 squares")
	for _, square := range []string{"E3", "C5", "F5"} {
		term.clickSquare(square)
	}
	term.await("You found them all!")
	term.present("Draw the next generation")
	term.send(up, enter, down, down, enter, right, enter, right, enter, left, up, enter, " ")
	term.await("Exactly right!")
	term.present("Can you save them?")
	term.clickSquare("F6")
	term.send(" ")
	term.await("You did it!")
	term.present("One last board")
	term.present("Just these")
	term.await("Your guess was: Dozens")
	term.present("Where next?")
}

func TestABurstOfMouseReportsPressesNoKey(t *testing.T) {
	term := startLesson(t, "--chapter", "survival", "--lang", "ja")
	term.await("D4はどうなりますか")
	term.write(strings.Repeat("\x1b[<35;21;13M", 3000))
	term.send(down, enter)
	term.await("残念！")
}

func TestWithNoTerminalItPointsToExplain(t *testing.T) {
	command := exec.Command(binary, "--lang", "en")
	out, _ := command.CombinedOutput()
	plainAdvice := strings.Contains(string(out), "lifelesson explain") && !strings.Contains(string(out), escape)
	if command.ProcessState.ExitCode() != 1 || !plainAdvice {
		t.Errorf("exit %d: %q", command.ProcessState.ExitCode(), out)
	}
}

func TestALongRunShowsProgressAndStopsOnCtrlC(t *testing.T) {
	term := startLesson(t, "run", "glider", "--edge", "wrap", "--steps", "1000000000000")
	term.await("/ 1,000,000,000,000")
	term.send("\x03")
	term.await("interrupted")
}

func TestNoCommandWaitsForATerminalThatAnswersNothing(t *testing.T) {
	for command, words := range map[string]string{"--version": "lifelesson", "run glider": "5 cells", "play": "Alive 10"} {
		began := time.Now()
		startAnswering(t, false, t.TempDir(), binary, strings.Fields(command)...).await(words)
		if took := time.Since(began); took > 3*time.Second { // the query would wait 5 s
			t.Errorf("%s took %v", command, took)
		}
	}
}

func TestALightTerminalGetsTheLightTheme(t *testing.T) {
	term := start(t, t.TempDir(), "/bin/sh", "-c", `printf '\033]11;#ffffff\007'; exec "$0"`, binary)
	term.await("Game of Life")
	term.send(escape)
	term.await("colors: light")
}

func TestALateAnswerSetsTheThemeAndPressesNoKey(t *testing.T) {
	const white = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\"
	for script, theme := range map[string]string{
		`exec "$0" play`:              "light",
		`echo '10o!' | "$0" play -`:   "light",
		`exec "$0" play --theme dark`: "dark",
	} {
		term := startAnswering(t, false, t.TempDir(), "/bin/sh", "-c", script, binary)
		term.await("Alive 10")
		term.send(white[:12], white[12:], " ")
		term.await("Generation 1")
		term.send("?")
		term.await("colors: " + theme)
		term.send("q")
		term.expectCleanExit()
	}
}

func TestALongPasteArrivesWhole(t *testing.T) {
	term := startLesson(t, "play")
	term.await("Alive 10")
	row := strings.Repeat("ob", 500) + "$\r"
	term.write("\x1b[200~" + strings.Repeat(row, 1100) + "!\x1b[201~") // over 2^20 characters
	term.await("Alive 550,000")
}

func TestCtrlZUndoesAndNeverSuspends(t *testing.T) {
	term := startLesson(t, "play")
	term.await("Alive 10")
	term.send(enter)
	term.await("Alive 11")
	term.send("\x1a")
	term.await("Alive 10")
	term.send("q")
	term.expectCleanExit()
}

func TestADrawingOutlivesTheProgram(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			term := start(t, home, binary, "play")
			term.await("Alive 10")
			term.click(20, 12)
			term.click(22, 12)
			term.await("Alive 12")
			time.Sleep(time.Second)
			if err := term.command.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			if err := term.command.Wait(); err != nil && signal != syscall.SIGKILL {
				t.Error(err)
			}
			term = start(t, home, binary)
			term.clickOn("My creations and progress")
			term.clickOn("Two gliders, my way")
			term.await("Alive 12")
		})
	}
}

// savedFolder returns the folder of saved work of a program that start has given a home.
func savedFolder(home string) string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "lifelesson")
	}
	return filepath.Join(home, ".config", "lifelesson")
}

func TestAKillLosesAtMostTheLastSecond(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	home := t.TempDir()
	for range 6 {
		term := start(t, home, binary, "play", "block", "--size", "1000x10")
		term.await("Alive 4")
		term.write(down + down)
		var drawn []time.Time // when each cell showed
		for end := time.Now().Add(time.Duration(900+random.IntN(900)) * time.Millisecond); time.Now().Before(end); {
			term.write(right + enter)
			term.await(fmt.Sprintf("Alive %d\n", 5+len(drawn)))
			drawn = append(drawn, time.Now())
			time.Sleep(time.Duration(5+random.IntN(20)) * time.Millisecond)
		}
		killed := time.Now()
		term.kill()

		saved := store.New(store.FolderAt(savedFolder(home)))
		latest := saved.Creations(saved.Start(nil), killed)[0]
		design, err := creations.Read(saved, latest)
		if err != nil || saved.TakeTrouble() != nil || latest.Changed.Before(drawn[0].Add(-time.Second)) {
			t.Fatalf("the latest creation is %+v: %v", latest, err)
		}
		if kept := design.Pattern.World.Population() - 4; kept < len(drawn) {
			lost := killed.Sub(drawn[kept])
			t.Logf("lost the last %v", lost)
			if lost > time.Second {
				t.Errorf("only %d of %d cells were kept", kept, len(drawn))
			}
		}
	}
	if kept := store.New(store.FolderAt(savedFolder(home))).Creations(learner.First, time.Now()); len(kept) != 6 {
		t.Errorf("6 runs left %d creations", len(kept))
	}
}

func TestWorkThatCannotBeSavedIsRescuedOnCtrlCAndTakenBack(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	blocked := savedFolder(home) // a file in its place stops even root
	if err := errors.Join(os.MkdirAll(filepath.Dir(blocked), 0o700), os.WriteFile(blocked, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	term := start(t, home, binary, "play")
	term.await("Alive 10")
	term.click(20, 12)
	term.await("NOT SAVED")
	term.send("\x03")
	term.await("so a copy")
	if copies, _ := filepath.Glob(filepath.Join(home, "lifelesson-work-*.json")); len(copies) != 1 {
		t.Errorf("the copies are %v", copies)
	}

	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	term = start(t, home, binary)
	term.clickOn("My creations and progress")
	term.clickOn("Two gliders, my way")
	term.await("Alive 11")
	term.send("q")
	term.expectCleanExit()
	if copies, _ := filepath.Glob(filepath.Join(home, "lifelesson-work-*.json")); len(copies) > 0 {
		t.Errorf("%v was taken back, and is still there", copies)
	}
}

// BenchmarkStartWithCreations reports the time to the first screen with 1,000 creations, over that with no saved work.
func BenchmarkStartWithCreations(b *testing.B) {
	const count = 1000
	homes := [2]string{b.TempDir(), b.TempDir()}
	saved := store.New(store.FolderAt(savedFolder(homes[0])))
	saved.Note(learner.First, learner.Record{Creations: count})
	for i := range count {
		creation := learner.Creation{ID: fmt.Sprint(i), Origin: learner.InFreePlay, Number: i + 1}
		saved.Keep(learner.First, creation, func() (string, error) { return strings.Repeat("3o$", i) + "o!", nil })
	}
	if err := saved.Flush(); err != nil {
		b.Fatal(err)
	}
	var starts [2]time.Duration
	for b.Loop() {
		for i, home := range homes {
			began := time.Now()
			term := start(b, home, binary)
			term.await([]string{"Welcome back", "Game of Life"}[i])
			starts[i] += time.Since(began)
			term.kill()
		}
	}
	b.ReportMetric(float64(starts[0])/float64(starts[1]), "with/without")
}

func TestATeachersLessonRuns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	run(t, ".", binary, "teach", "--new", path, "--lang", "en")
	term := startLesson(t, "teach", path)
	term.await("Meet the blinker")
	term.present("the last page")
}

func run(t testing.TB, folder, program string, args ...string) {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = folder
	command.Env = append(os.Environ(), "GOBIN="+folder) // so that go install writes there
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
}

func TestInstalledOutsideTheCheckout(t *testing.T) {
	archives := os.Getenv("LIFELESSON_DIST")
	if archives == "" {
		t.Skip("LIFELESSON_DIST does not name the folder that .ci/release built")
	}
	unpacked, clone := t.TempDir(), t.TempDir()
	run(t, unpacked, "tar", "xzf", filepath.Join(archives, "lifelesson-"+runtime.GOOS+"-"+runtime.GOARCH+".tar.gz"))
	run(t, clone, "git", "clone", "--quiet", "file://"+checkout, ".")
	run(t, clone, "go", "install", ".")
	installed := t.TempDir()
	run(t, clone, "mv", "lifelesson", installed)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	withGo := goEnvironment(t)
	t.Chdir(t.TempDir())
	for folder, environment := range map[string][]string{unpacked: {"PATH=" + t.TempDir()}, installed: withGo} {
		program := filepath.Join(folder, "lifelesson")
		term := start(t, t.TempDir(), program)
		term.await("Game of Life")
		term.present("John Conway")
		expectWebPage(t, program, environment)
	}
}

func TestAWebPageFromTheCheckout(t *testing.T) { expectWebPage(t, binary, goEnvironment(t)) }

func TestTheFirstWebPageShowsProgressAndStopsAtCtrlC(t *testing.T) {
	temporary := t.TempDir()
	cold := []string{"GOCACHE=" + t.TempDir(), "TMPDIR=" + temporary, binary, "web", "-o", filepath.Join(temporary, "page.html")}
	term := start(t, t.TempDir(), "env", append(goEnvironment(t), cold...)...)
	term.await("only the first")
	term.await(" / ")
	term.write("\x03")
	_ = term.command.Wait() // the exit code tells
	left, err := os.ReadDir(temporary)
	if code := term.command.ProcessState.ExitCode(); code != 130 || len(left) > 0 || err != nil {
		t.Errorf("exit code %d, leaving %v: %v", code, left, err)
	}
}

// goEnvironment returns the variables that give a program Go and its caches, but no way to fetch a module.
func goEnvironment(t testing.TB) []string {
	t.Helper()
	out, err := exec.Command("go", "env", "GOROOT", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	folders := strings.Split(string(out), "\n")
	return []string{"PATH=" + filepath.Join(folders[0], "bin"), "GOCACHE=" + folders[1], "GOMODCACHE=" + folders[2], "GOPROXY=off"}
}

// expectWebPage runs "web" in a new home, and holds the page to its size and its notices.
func expectWebPage(t *testing.T, program string, environment []string) {
	t.Helper()
	const least, most = 3_000_000, 5_000_000
	command := exec.Command(program, "web")
	command.Dir = t.TempDir()
	command.Env = append([]string{"HOME=" + t.TempDir()}, environment...)
	if out, err := command.CombinedOutput(); err != nil || strings.Count(string(out), "\n") != 1 {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	page, err := os.ReadFile(filepath.Join(command.Dir, "lesson.html"))
	if err != nil || len(page) < least || len(page) > most {
		t.Fatalf("the page has %d bytes, want from %d to %d: %v", len(page), least, most, err)
	}
	wants := []string{`id="settings">{}<`, "== The Go runtime", "== The Go fonts", "== The bitmap fonts", "== The BudouX model"}
	for _, module := range browserModules(t) {
		wants = append(wants, "== "+module+"/")
	}
	for _, want := range wants {
		if !strings.Contains(string(page), want) {
			t.Errorf("no %q in the page", want)
		}
	}
}

// browserModules lists the third-party modules in the page's program.
func browserModules(t *testing.T) []string {
	t.Helper()
	const thirdParty = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	list := exec.Command("go", "list", "-deps", "-f", thirdParty, "./lesson/web/browser")
	list.Dir = checkout
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

// BenchmarkAgainstBareBubbleTea reports the time to the first screen, and from a key to its screen, as ratios.
func BenchmarkAgainstBareBubbleTea(b *testing.B) {
	bare := filepath.Join(b.TempDir(), "bare")
	run(b, ".", "go", "build", "-o", bare, "./lesson/tui/testdata/bare")
	for name, args := range map[string][]string{"lesson": {"--chapter", "run"}, "compare": {"compare"}, "play": {"play"}} {
		b.Run(name, func(b *testing.B) {
			var starts, keys [2]time.Duration
			for b.Loop() {
				for i, program := range []string{binary, bare} {
					began := time.Now()
					term := start(b, b.TempDir(), program, args...)
					term.await("Generation 0")
					starts[i] += time.Since(began)
					if name == "lesson" && program == binary {
						term.send(" ", " ") // on to the page that steps
					}
					for generation := 1; generation <= 10; generation++ {
						time.Sleep(rand.N(17 * time.Millisecond)) // so that keys fall anywhere in a frame
						began = time.Now()
						term.write(" ")
						term.await(fmt.Sprintf("Generation %d ", generation))
						keys[i] += time.Since(began)
					}
					term.kill()
				}
			}
			b.ReportMetric(float64(starts[0])/float64(starts[1]), "start/bare")
			b.ReportMetric(float64(keys[0])/float64(keys[1]), "key/bare")
		})
	}
}

var classAddress = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\w+`)

// startClass starts a class on loopback, with any arguments, and returns its terminal.
func startClass(t testing.TB, home string, args ...string) *terminal {
	t.Helper()
	if _, err := webtest.Program(); err != nil { // it fills the cache, so that the class has nothing to build
		t.Fatal(err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	command := slices.Concat(goEnvironment(t), []string{"XDG_CACHE_HOME=" + cache, binary, "class", "--listen", "127.0.0.1:0"}, args)
	return start(t, home, "env", command...)
}

func (term *terminal) classAddress() string {
	term.await("Scan this")
	return classAddress.FindString(term.text())
}

// photograph returns a picture of the terminal's half blocks and backgrounds, which is all that a QR code is made of.
func (term *terminal) photograph() image.Image {
	const side = 8
	term.mutex.Lock()
	defer term.mutex.Unlock()
	picture := image.NewRGBA(image.Rect(0, 0, 80*side, 48*side))
	for at := range engine.Squares(image.Rect(0, 0, 80, 48)) {
		cell := term.screen.CellAt(at.X, at.Y/2)
		shade := cell.Style.Bg
		if cell.Content == "█" || cell.Content == [...]string{"▀", "▄"}[at.Y%2] {
			shade = cell.Style.Fg
		}
		if shade != nil {
			draw.Draw(picture, image.Rect(0, 0, side, side).Add(at.Mul(side)), image.NewUniform(shade), image.Point{}, draw.Src)
		}
	}
	return picture
}

func TestTheQRCodeOfAClassHoldsItsAddress(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("needs zbarimg")
	}
	term := startClass(t, t.TempDir())
	address := term.classAddress()
	term.await("start")
	var picture bytes.Buffer
	if err := png.Encode(&picture, term.photograph()); err != nil {
		t.Fatal(err)
	}
	reader := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", "-")
	reader.Stdin = &picture
	if read, err := reader.Output(); err != nil || strings.TrimSpace(string(read)) != address {
		t.Errorf("the code says %q (%v), and the address is %s", read, err, address)
	}
}

func TestRealPupilsVoteTwiceAndDrawThroughAKill(t *testing.T) {
	browsers := []*webtest.Chromium{webtest.StartChromium(t), webtest.StartChromium(t), webtest.StartChromium(t)}
	home := t.TempDir()
	term := startClass(t, home, "--chapter", "3")
	address := term.classAddress()
	var pupils []*webtest.Tab
	join := func(device webtest.Device, name string) {
		tab := browsers[len(pupils)].Open(address, device)
		tab.Type(name)
		tab.Choose("OK")
		pupils = append(pupils, tab)
	}
	join(webtest.Phone, "<b>Pupil A</b>")
	join(webtest.Tablet, "=Pupil B")
	term.await("2 pupils")
	pupils[0].Expect("You are in!")

	term.send(pgDn)
	pupils[0].Choose("It survives")
	pupils[1].Choose("It dies: lonely")
	join(webtest.Laptop, "") // late
	pupils[2].Choose("It dies: lonely")
	term.await("3/3 answered")
	pupils[1].Reload()
	pupils[1].Expect("Your answer is in")
	term.await("3/3 answered")
	term.send(pgDn)
	term.awaitMatch(`(?s)We disagree.*It survives\W+1\b.*It dies: lonely\W+2\b`)

	term.send(pgUp)
	for _, tab := range pupils[:2] {
		tab.Expect("vote again")
		tab.Choose("It survives")
		tab.Expect("Your answer is in")
	}
	term.kill()
	pupils[2].Expect("OFFLINE")
	pupils[2].Choose("It dies: crowded")
	term = startClass(t, home)
	term.await("3/3 voted again")
	term.send(pgDn)
	term.awaitMatch(`(?s)It survives\W+1 → 2.*It dies: lonely\W+2 → 0.*It dies: crowded\W+0 → 1`)
	if strings.Contains(pupils[0].Text(), "Yes!") {
		t.Error("a pupil has the verdict before the reveal")
	}
	term.send(pgDn)
	term.await("Right: 1 → 2/3")
	pupils[0].Expect("Yes!")
	pupils[2].Expect("Not quite")

	term.send("\x1b")
	term.clickOn("Work it out")
	right := strings.Fields("E4 F5 E6 F6 G6")
	unchanged := strings.Fields("F4 D5 F5 F6 G6")
	for i, squares := range [][]string{right, unchanged, unchanged} {
		pupils[i].Expect("Draw the next generation")
		for _, square := range squares {
			pupils[i].Tap(webtest.Square(square))
		}
		pupils[i].Expect("Your answer is in")
	}
	term.await("3/3 answering")
	term.send(pgDn)
	term.await("Everyone's")
	term.send(pgDn)
	term.await("Right: 1/3")
	pupils[1].Expect("4 squares")
	term.await("our mistakes")
	term.send(pgDn)
	term.await("2 of you copied the board unchanged")
	pupils[0].Expect("What tripped us up")
	if strings.Contains(term.text(), "Pupil") {
		t.Errorf("the projector shows a name:\n%s", term.text())
	}
}

func TestRealPupilsSeeTheirVoteArriveAndNoButtonMoves(t *testing.T) {
	phone := webtest.Phone
	phone.Height = 750
	term := startClass(t, t.TempDir(), "--chapter", "13")
	tab := webtest.StartChromium(t).Open(term.classAddress(), phone)
	tab.Choose("OK")
	term.await("1 pupil")
	term.send(pgDn)
	term.await("Switch off")
	term.send(pgDn)
	tab.Expect("Place your bet")
	tab.Choose("日本語") // its labels are the nearest to wrapping
	tab.Expect("全滅")
	const boxes = `JSON.stringify([...document.querySelectorAll(".option")].map((button) => button.getBoundingClientRect()))`
	before := tab.String(boxes)
	tab.Tap(webtest.Selected(".option"))
	tab.Expect("答えが届きました")
	tab.Await(`document.querySelector(".footer .ballot").getBoundingClientRect().bottom <= innerHeight`)
	tab.Await(`document.querySelector(".options").getBoundingClientRect().bottom <= document.querySelector(".footer").offsetTop`)
	tab.Await(`!document.querySelector(".option:active")`)
	if after := tab.String(boxes); after != before {
		t.Errorf("the buttons were at\n%s\nand are at\n%s", before, after)
	}
}

// BenchmarkClass has 300 pupils vote at once, while the teacher's keys go on.
func BenchmarkClass(b *testing.B) {
	const classSize = 300
	term := startClass(b, b.TempDir(), "--chapter", "4")
	address := term.classAddress()
	var pupils []*classtest.Pupil
	for range classSize {
		pupil := classtest.NewPupil(address)
		stream, err := pupil.Listen(b.Context())
		if err := cmp.Or(err, pupil.Join(b.Context(), "")); err != nil {
			b.Fatal(err)
		}
		defer stream.Close()
		pupils = append(pupils, pupil)
	}
	term.send(pgDn)
	term.await("0/300 answering")
	ballot := protocol.Ballot{Page: "birth/find-births", Round: 1}
	vote := func(pupil *classtest.Pupil, x int) {
		if err := pupil.Vote(b.Context(), ballot, learner.Answer{Squares: [][2]int{{x, 2}}}); err != nil {
			b.Error(err)
		}
	}
	timed := func(do func(), words string) float64 {
		began := time.Now()
		do()
		term.await(words)
		return time.Since(began).Seconds() * 1000
	}
	var single, key []float64
	for i, pupil := range pupils[:20] {
		single = append(single, timed(func() { vote(pupil, 4) }, fmt.Sprint(" ", i+1, "/300 answering")))
	}
	var voters sync.WaitGroup
	voteAll := func(x int) {
		for _, pupil := range pupils {
			voters.Go(func() { vote(pupil, x) })
		}
	}
	b.ReportMetric(timed(func() { voteAll(4) }, "300/300 answering"), "ms-to-show-all")
	voters.Wait()
	voteAll(5)
	for range 10 {
		key = append(key, timed(func() { term.write("\x1bOQ") }, "回答"), timed(func() { term.write("\x1bOQ") }, "answering"))
	}
	voters.Wait()
	b.ReportMetric(slices.Max(single), "longest-ms-to-show-one")
	b.ReportMetric(slices.Max(key), "longest-ms-key")
	slices.Sort(key)
	b.ReportMetric(key[len(key)/2], "median-ms-key")
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.command.Process.Pid))
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.Atoi(string(peak[1]))
		b.ReportMetric(float64(kilobytes)/1024, "peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}
