//go:build !js

package web_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/webtest"
)

func TestHomeworkIsDoneByTouchAndHandedIn(t *testing.T) {
	homework := handin.Homework{Chapters: []string{"survival", "birth"}, Challenges: []string{"still-4"}}
	address := webtest.WritePage(t, web.Settings{Homework: homework})
	tab := webtest.StartChromium(t).Open(address, webtest.Tablet)
	tab.Expect("0 of 3 done")
	tab.Choose("Survival")
	tab.Reload()
	tab.Expect("3/15")
	for taps := 0; !strings.Contains(tab.Text(), "1 of 3 done"); taps++ {
		if taps > 100 {
			t.Fatalf("the chapter never ended:\n%s", tab.Text())
		}
		tab.Tap(`(document.querySelector(".option") ?? document.querySelector(".footer .first"))`)
	}
	tab.Reload()
	tab.Expect("1 of 3 done")
	photograph(t, tab, "homework")
	tab.Choose("Hand in")
	photograph(t, tab, "homework-unfinished")
	tab.Choose("Hand in what I have done")
	tab.Expect("Your name")
	tab.Type("さとう あや")
	name := handin.File{Name: "さとう あや", HandedIn: time.Now()}.FileName(1)
	saved, err := os.Open(download(t, tab, name, func() { tab.Choose("OK") }))
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	file, err := handin.Read(saved)
	if err != nil || file.Name != "さとう あや" || !file.Record.Chapters["survival"].Done || len(file.Record.Pages) == 0 {
		t.Errorf("handed in %+v: %v", file, err)
	}
	tab.Expect(name)
	photograph(t, tab, "homework-handed-in")

	tab.Choose("Close")
	photograph(t, tab, "homework-page")
	tab.Choose("日本語", "宿題を見る")
	tab.Become(webtest.Phone)
	tab.Expect("宿題のほかのもの")
	photograph(t, tab, "homework-ja")
	tab.Choose("提出する", "できたところまで提出する")
	tab.Await(webtest.Labeled("決定"))
	download(t, tab, name, func() { tab.Choose("決定") })
	tab.Expect(name)
	photograph(t, tab, "homework-handed-in-ja")
}
