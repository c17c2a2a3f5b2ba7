// Package palette names the colors that the screens and the pictures share.
package palette

import (
	"fmt"
	"image/color"
)

// Color is a role, which each palette gives its own shade.
type Color uint8

// The roles. An Alt shade is for every other square, on boards with no gaps between squares.
const (
	Paper Color = iota
	Panel
	Ink
	Dim
	Faint
	Accent
	OnAccent
	Brand
	Good
	Bad

	Empty
	EmptyAlt
	Ring
	Lit // an empty square beside the cursor
	Frame
	Cursor
	CellCursor // the cursor where it fills a dot or a square as a cell does, and must not look like one
	OnCellCursor
	Shadow // where a cell was, or its echo across a wrapping edge
	Live
	LiveAlt
	OnLive
	Neon    // live cells in free play
	Thinner // a dot that stands for fewer of them than the fullest does
	Thinnest
	Original
	Differs

	Survives
	OnSurvives
	Dies
	OnDies
	Born
	OnBorn

	RedParticle
	GreenParticle
	BlueParticle
	YellowParticle
	PurpleParticle
	CyanParticle
	OrangeParticle
	SilverParticle

	Count // how many roles there are
)

// Shade is a color, with its stand-ins for terminals of 256 and 16 colors.
type Shade struct {
	RGB           uint32
	ANSI256, ANSI uint8
}

// Hex returns the shade as #rrggbb.
func (s Shade) Hex() string { return fmt.Sprintf("#%06x", s.RGB) }

// RGBA makes a Shade a color.Color.
func (s Shade) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: uint8(s.RGB >> 16), G: uint8(s.RGB >> 8), B: uint8(s.RGB), A: 0xff}.RGBA()
}

// Palette gives each role its shade.
type Palette [Count]Shade

// Dark and Light keep the three fates apart for color-blind viewers; plain red, green and cyan would not.
var (
	Dark = Palette{
		Paper:    {0x101010, 233, 0},
		Panel:    {0x24262b, 235, 0},
		Ink:      {0xe8e8e8, 254, 15},
		Dim:      {0xa0a0a0, 247, 7},
		Faint:    {0x505050, 239, 8},
		Accent:   {0xffd75f, 221, 11},
		OnAccent: {0x000000, 16, 0},
		Brand:    {0x22a0f0, 39, 14},
		Good:     {0xaaff88, 156, 10},
		Bad:      {0xff8878, 210, 9},

		Empty:        {0x282828, 235, 8},
		EmptyAlt:     {0x1c1c1c, 234, 0},
		Ring:         {0x181818, 232, 0},
		Lit:          {0x5a5030, 58, 3},
		Frame:        {0x8a7a45, 101, 3},
		Cursor:       {0xffd75f, 221, 11},
		CellCursor:   {0xff0087, 198, 9},
		OnCellCursor: {0x000000, 16, 0},
		Shadow:       {0x585858, 240, 7},
		Live:         {0xf0f0f0, 255, 15},
		LiveAlt:      {0xd4d4d4, 252, 15},
		OnLive:       {0x000000, 16, 0},
		Neon:         {0xadff2f, 154, 10},
		Thinner:      {0x6fb02c, 70, 2},
		Thinnest:     {0x47772a, 64, 2},
		Original:     {0xffa53c, 215, 3},
		Differs:      {0xe070ff, 171, 13},

		Survives:   {0xaaff88, 156, 10},
		OnSurvives: {0x000000, 16, 0},
		Dies:       {0xcc2222, 160, 1},
		OnDies:     {0xffffff, 231, 15},
		Born:       {0x11324a, 17, 4},
		OnBorn:     {0x55bbff, 39, 14},

		RedParticle:    {0xdd0000, 160, 1},
		GreenParticle:  {0x55cc88, 78, 10},
		BlueParticle:   {0x0055ee, 26, 12},
		YellowParticle: {0xffff44, 226, 11},
		PurpleParticle: {0xcc88ff, 177, 13},
		CyanParticle:   {0xbbffff, 159, 14},
		OrangeParticle: {0xff8800, 208, 3},
		SilverParticle: {0xa0a0aa, 246, 7},
	}
	Light = Palette{
		Paper:    {0xffffff, 231, 15},
		Panel:    {0xeef1f5, 255, 15},
		Ink:      {0x161616, 233, 0},
		Dim:      {0x5c5c5c, 240, 8},
		Faint:    {0xbcbcbc, 250, 7},
		Accent:   {0x965a00, 94, 3},
		OnAccent: {0xffffff, 231, 15},
		Brand:    {0x0a5cb8, 25, 4},
		Good:     {0x15702a, 28, 2},
		Bad:      {0xa00010, 124, 1},

		Empty:        {0xe6e6e6, 254, 7},
		EmptyAlt:     {0xf3f3f3, 255, 15},
		Ring:         {0xf7f7f7, 231, 15},
		Lit:          {0xffe9a8, 229, 11},
		Frame:        {0xf5d478, 222, 11},
		Cursor:       {0xc98200, 172, 3},
		CellCursor:   {0x00afff, 39, 12},
		OnCellCursor: {0x000000, 16, 0},
		Shadow:       {0xb4b4b4, 249, 8},
		Live:         {0x242424, 235, 0},
		LiveAlt:      {0x444444, 238, 0},
		OnLive:       {0xffffff, 231, 15},
		Neon:         {0x2c7a14, 28, 2},
		Thinner:      {0x62a648, 71, 10},
		Thinnest:     {0x93c47d, 114, 10},
		Original:     {0xe86f00, 166, 3},
		Differs:      {0x9c1fd0, 128, 5},

		Survives:   {0x38a848, 34, 2},
		OnSurvives: {0x000000, 16, 0},
		Dies:       {0xa00010, 124, 1},
		OnDies:     {0xffffff, 231, 15},
		Born:       {0xb8e2ff, 153, 14},
		OnBorn:     {0x000087, 18, 4},

		RedParticle:    {0xaa0000, 124, 1},
		GreenParticle:  {0x44aa77, 35, 2},
		BlueParticle:   {0x0000aa, 19, 4},
		YellowParticle: {0xffdd00, 220, 11},
		PurpleParticle: {0xaa44ff, 135, 5},
		CyanParticle:   {0x00ddff, 117, 6},
		OrangeParticle: {0xdd6611, 202, 3},
		SilverParticle: {0x666666, 242, 8},
	}
)
