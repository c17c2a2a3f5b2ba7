package widget

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
	"lifelesson/patterns/phrase"
)

// Icons are lines on a square of 24.
const (
	checkIcon picture.Path = "M5 12.5l4.5 4.5L19 7"
	closeIcon picture.Path = "M6 6l12 12M18 6L6 18"
	rightIcon picture.Path = "M4 12h15M13 6l6 6-6 6"
	leftIcon  picture.Path = "M20 12H5M11 6l-6 6 6 6"
	stepIcon  picture.Path = "M6 6l9 6-9 6zM19 6v12"
	eyeIcon   picture.Path = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
	bulbIcon  picture.Path = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"
)

var icons = map[action.ID]picture.Path{
	action.Next:     rightIcon,
	action.Back:     leftIcon,
	action.Confirm:  checkIcon,
	action.Submit:   checkIcon,
	action.Cancel:   closeIcon,
	action.PageDown: rightIcon,
	action.PageUp:   leftIcon,

	action.SlideShow: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
	action.Run:       "M7 4.5l12 7.5-12 7.5z",
	action.Faster:    "M5 6l6 6-6 6M13 6l6 6-6 6",
	action.Slower:    "M19 6l-6 6 6 6M11 6l-6 6 6 6",
	action.Reset:     "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
	action.Clear:     "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
	action.Undo:      "M8 5l-4 4 4 4M4 9h11a5 5 0 0 1 0 10H9",
	action.Redo:      "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h6",
	action.Counts:    "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
	action.GoTo:      "M6 21V4h12l-3 4 3 4H6",
	action.ZoomIn:    "M12 5v14M5 12h14",
	action.ZoomOut:   "M5 12h14",
	action.Fit:       "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
	action.Select:    "M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2",
	action.Copy:      "M9 9h11v11H9zM5 15H4V4h11v1",
	action.Paste:     "M9 5H5v16h14V5h-4M9 3h6v4H9z",
	action.Turn:      "M20 4v5h-5M19.4 9A8 8 0 1 0 20 13",
	action.Mirror:    "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
	action.Random:    "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
	action.WriteName: "M5 20l7-16 7 16M8 14h8",
	action.Share:     "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
	action.Pattern:   "M10 4h4v4h-4zM16 10h4v4h-4zM4 16h4v4H4zM10 16h4v4h-4zM16 16h4v4h-4z",
	action.Size:      "M14 4h6v6M10 20H4v-6M20 4L4 20",
	action.Edge:      "M4 4h16v16H4zM8 8h8v8H8z",
	action.Rule:      "M4 8h16M4 16h16M9 5v6M15 13v6",
	action.Save:      "M12 4v11M7 10l5 5 5-5M4 20h16",
	action.Open:      "M3 19V5h6l2 3h10v11z",

	action.FirstDifference: "M5 9h14M5 15h14M15 4L9 20",
	action.SwapEdges:       "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
	action.NextIdea:        bulbIcon,
	action.FieldGuide:      "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
	action.Predict:         "M4 20l1-4L16 5l3 3L8 19z",
	action.WhatIf:          "M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",
	action.CodeLanguage:    "M8 7l-5 5 5 5M16 7l5 5-5 5",
	action.Menu:            "M4 7h16M4 12h16M4 17h16",
	action.Help:            "M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 14.5h8",
	action.Home:            "M4 11l8-7 8 7v9H4z",
	action.SavePicture:     "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5",
	action.Language:        "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
	action.Theme:           "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
	action.Blank:           "M3 5h18v12H3zM8 21h8",
}

// iconsOfLabels is for the actions whose sense changes with their label.
var iconsOfLabels = map[phrase.Phrase]picture.Path{
	text.Pause:    "M8 5v14M16 5v14",
	text.Step:     stepIcon,
	text.OneFrame: stepIcon,
	text.Check:    checkIcon,
	text.Reveal:   eyeIcon,
	text.ShowMe:   eyeIcon,
	text.Hint:     bulbIcon,
}

// iconOf returns an action's icon, or nil if it has none.
func iconOf(a action.Action) *dom.Node {
	if path, ok := iconsOfLabels[a.Label]; ok {
		return icon(path)
	}
	if path, ok := icons[a.ID]; ok {
		return icon(path)
	}
	return nil
}

func icon(path picture.Path) *dom.Node {
	svg := dom.Element("svg", "icon", dom.Element("path", "").Set("d", string(path)))
	return svg.Set("viewBox", "0 0 24 24").Set("aria-hidden", "true")
}
