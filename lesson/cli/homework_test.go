package cli

import "testing"

func TestHomeworkListsAsTheyAreTyped(t *testing.T) {
	startWebTest(t)
	for _, list := range []string{
		"3,4,6", "6, 3 , 4", "3 - 4 6", "３～４、６", "３ー４，６,", "Survival-birth, predict", "4-3 --homework=6,3",
	} {
		expectOutput(t, "", "web --homework "+list+" -o week1.html", "Wrote")
		expectInFile(t, "week1.html", `"homework":{"chapters":["survival","birth","predict"]}`)
	}
	expectOutput(t, "", "web --challenges 1,still-4-still-5", "Wrote")
	expectInFile(t, defaultWebPage, `"homework":{"challenges":["newborn","still-4","still-5"]}`)
}

func TestATeachersLessonIsSetAsAWhole(t *testing.T) {
	startWebTest(t)
	putFile(t, "mine.toml", "format = 2\nid = 'mine'\ntitle = 'Mine'\n[[page]]\nsay = 'Look.'\nboard.pattern = 'glider'\n")
	for _, line := range []string{
		"web mine.toml --homework", "web --homework mine.toml", "web mine.toml --homework -o lesson.html",
	} {
		expectOutput(t, "", line, "Wrote")
		expectInFile(t, defaultWebPage, `"homework":{"chapters":["lesson:mine"]}`)
	}
	expectFailure(t, "teach mine.toml --homework 3", exitBadUsage, "as a whole")
}

func TestBadHomeworkIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, cause := range map[string]string{
		"--homework 3,99":                    `--homework: there is no chapter "99"`,
		"--homework 0-3":                     "use 1 to 15",
		"--homework=":                        "give a value",
		"web --challenges 13":                "still-4",
		"--homework 3 --chapter 4":           "--chapter cannot",
		"web --short --challenges 1":         "--short cannot",
		"teach --check mine.toml --homework": "--check cannot",
	} {
		expectFailure(t, line, exitBadUsage, cause)
	}
}
