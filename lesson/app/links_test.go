package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
)

func (u *user) share() scene.Link {
	u.t.Helper()
	u.do(action.Share)
	return *u.app.View().Dialog.Link
}

func TestALinkNamesAPlaceInSeveralWays(t *testing.T) {
	for fragment, want := range map[string]string{
		"":                              "",
		"chapter=1":                     "",
		"chapter=3":                     "chapter=survival&page=fate-d4",
		"chapter=Survival&page=2).":     "chapter=survival&page=find-deaths",
		"page=crowd-it&chapter=3&utm=x": "chapter=survival&page=crowd-it",
		"challenge=2":                   "challenge=still-4",
		"challenge=still-4":             "challenge=still-4",
		"tool=gallery":                  "tool=gallery",
		"particles":                     "tool=particles",
	} {
		u := startBrowser(t, apptest.NewFolder())
		u.follow(fragment)
		u.expectLink(want)
	}
}

func TestEveryPageHasALinkThatLeadsToIt(t *testing.T) {
	lesson, _ := course.BuiltIn()
	u := startBrowser(t, apptest.NewFolder())
	friend := startBrowser(t, apptest.NewFolder())
	for c, chapter := range lesson {
		for p := range chapter.Pages {
			u.follow(fmt.Sprintf("chapter=%d&page=%d", c+1, p+1))
			friend.pasteAnywhere(u.share().Address)
			friend.expectPlace(fmt.Sprintf("%d/%d", c+1, len(lesson)), p+1)
		}
	}
}

func TestABadLinkSaysSoAndLeavesTheFirstPage(t *testing.T) {
	_, whole, _ := strings.Cut(drawing(t, apptest.NewFolder(), blinker...).share().Address, "#")
	for fragment, want := range map[string]string{
		"chapter=99":          "not here",
		"chapter=3&page=fate": "not here",
		"challenge=0":         "not here",
		"top":                 "not here",
		"chapter=%zz":         "damaged",
		"drawing=":            "damaged",
		whole[:len(whole)-1]:  "cut short",
		"drawing=2abc":        "later version",
		"drawing=1" + strings.Repeat("z", 10<<20): "too long",
	} {
		u := startBrowser(t, apptest.NewFolder())
		u.follow(fragment)
		u.expect(want, "Game of Life")
		u.expectLink("")
	}
}

func TestADrawingReachesAFriendAndLeavesTheirWorkAlone(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.pasteAnywhere("#N <b>100%</b> 花\nx = 3, y = 3, rule = B36/S23:T20,10\nbo$2bo$3o!")
	link := u.share()
	u.do(action.Copy)
	u.expect("copied")
	if u.copied != link.Address || !strings.HasPrefix(link.Address, address+"#drawing=1") {
		t.Fatalf("copied %q of %q", u.copied, link.Address)
	}
	_, fragment, _ := strings.Cut(link.Address, "#")
	for _, receive := range []func(*user){
		func(f *user) { f.follow(fragment) },
		func(f *user) { f.pasteAnywhere("Hi!\nLook (" + link.Address + "). Nice?") },
		func(f *user) { f.send(func() { f.app.Paste(link.Address) }) },
		func(f *user) {
			f.do(action.Paste)
			f.app.Type(link.Address)
			f.do(action.Submit)
		},
	} {
		friend := drawing(t, apptest.NewFolder(), blinker...)
		receive(friend)
		for _, f := range []*user{friend, friend.reload()} {
			w := f.world()
			if !w.Equal(u.world()) || w.Space() != u.world().Space() || w.Rule() != u.world().Rule() || f.savedCreations() != 1 {
				t.Fatalf("the friend has:\n%s", f.words())
			}
			if name := f.scene().Header.Status[2].Words.EN; name != "<b>100%</b> 花" {
				t.Fatalf("the name is %q", name)
			}
		}
		friend.do(action.Undo)
		friend.expectCells(3)
	}
}

func TestSharingIsHonestAboutItsLimits(t *testing.T) {
	if start(t, app.Options{}).offered(action.Share) {
		t.Error("the terminal offers a link")
	}
	for page, local := range map[string]bool{address: false, "file:///a b/life.html": true, "http://localhost:8000/": true} {
		u := startOn(t, apptest.NewFolder(), app.Options{}, func(u *user, p *app.Platform) {
			inBrowser(u, p)
			p.Address = page
		})
		u.follow("challenge=2")
		link := u.share()
		if strings.Contains(link.Note.EN, "only on this device") != local {
			t.Errorf("%s: %s", page, link.Note.EN)
		}
		friend := startBrowser(t, apptest.NewFolder())
		friend.pasteAnywhere(link.Address)
		friend.expectLink("challenge=still-4")
	}
	u := startBrowser(t, apptest.NewFolder())
	u.putSoup("soup.rle", 150)
	u.drop("soup.rle")
	u.do(action.Share)
	u.expect("too large for a link", "Save it")
}

func TestAReloadGoesOnWithTheSameCreation(t *testing.T) {
	for _, place := range []string{"tool=play", "tool=compare", "challenge=2"} {
		u := startBrowser(t, apptest.NewFolder())
		u.follow(place)
		u.tap(engine.Pt(7, 7))
		cells := u.world().Population()
		link := u.app.Link()
		u = u.reload()
		u.expectCells(cells)
		u.tap(engine.Pt(7, 2))
		u = u.reload()
		u.expectCells(cells + 1)
		u.expectLink(link)
		if u.savedCreations() != 1 {
			t.Errorf("%s: %d creations", place, u.savedCreations())
		}

		stranger := startBrowser(t, apptest.NewFolder())
		stranger.send(func() { stranger.app.Resume(link) })
		stranger.expect("no longer saved")
	}
}

func TestAReloadKeepsChangedParticles(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.follow("particles")
	u.do(action.Edge)
	walls := u.scene().Fields[0].World.Walls()
	u = u.reload()
	if u.scene().Fields[0].World.Walls() != walls {
		t.Fatal("the change was lost")
	}
	u.do(action.Edge)
	if u.reload().savedCreations() != 1 {
		t.Error("a second change made a copy")
	}
}

func TestOnlyAReloadBringsBackAPagesDrawing(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.follow("chapter=survival&page=crowd-it")
	cells := u.world().Population()
	u.tap(engine.Pt(1, 1))
	u.reload().expectCells(cells + 1)
	next := startBrowser(t, u.saved)
	next.follow(u.app.Link())
	next.expectCells(cells)
}

func TestTwoTabsEachGetTheirOwnCreationAndLearner(t *testing.T) {
	saved := apptest.NewFolder()
	first := drawing(t, saved, blinker...)
	first.app.Flush()
	second := drawing(t, saved)
	second.clock.Time = second.clock.Time.Add(time.Hour)
	second.tap(blinker[:2]...)
	second.reload().expectCells(2)
	first.reload().expectCells(3)

	second.goTo("My work", "Take a name, or switch learner", "I am new here")
	second.answer("Mei")
	second.app.Flush()
	first.reload().expectCells(3)
}

func TestTheWelcomeAndTheShortRouteSurviveAReload(t *testing.T) {
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.follow("chapter=1")
	u = u.reload()
	u.expect("Welcome back")
	u.expectLink("")

	u.follow("chapter=3&route=short")
	link := u.app.Link()
	u.reload().expectLink(link)
	if !strings.HasSuffix(link, "route=short") {
		t.Errorf("the link is %q", link)
	}
}
