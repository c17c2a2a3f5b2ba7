// Package grader checks a pupil's own Life program. It has the program run on chosen boards, and either passes it, or finds
// a small board that goes wrong and names the mistake.
//
// It is linked into the web page, so it uses no processes, templates or terminal library. Package command has those.
package grader
