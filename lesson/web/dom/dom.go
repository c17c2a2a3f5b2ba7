// Package dom is a tree of HTML elements, and what differs between two trees. The page's script makes each node with
// the browser's own calls and parses no markup, so text can only ever be text.
package dom

import (
	"slices"
	"strconv"
)

// Node is an element or, with no tag, some text. A nil node stands for an empty place, which keeps the nodes after it
// where they were.
type Node struct {
	Tag        string   `json:"tag,omitempty"`
	Text       string   `json:"text,omitempty"`
	Attributes []string `json:"attributes,omitempty"` // names and values, in turn
	Children   []*Node  `json:"children,omitempty"`
	Kept       bool     `json:"kept,omitempty"` // in a difference: the element stays, and nil is a child that has not changed

	key string
}

var empty = &Node{}

// Element returns an element. Its class may be empty.
func Element(tag, class string, children ...*Node) *Node {
	n := &Node{Tag: tag}
	if class != "" {
		n.Set("class", class)
	}
	return n.Add(children...)
}

// Text returns a text node.
func Text(text string) *Node { return &Node{Text: text} }

// Add adds children.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child == nil {
			child = empty
		}
		n.Children = append(n.Children, child)
	}
	return n
}

// Set adds an attribute.
func (n *Node) Set(name, value string) *Node {
	n.Attributes = append(n.Attributes, name, value)
	return n
}

// Flag adds an attribute that has no value, if it holds.
func (n *Node) Flag(name string, holds bool) *Node {
	if holds {
		n.Set(name, "")
	}
	return n
}

// State adds an attribute that is "true" or "false".
func (n *Node) State(name string, holds bool) *Node { return n.Set(name, strconv.FormatBool(holds)) }

// Keyed makes the element a new one whenever its key changes, so that it is announced and scrolled afresh.
func (n *Node) Keyed(key string) *Node {
	n.key = key
	return n
}

// Diff returns what turns one tree into another, or nil if they are the same. The old one may be nil.
func Diff(old, now *Node) *Node {
	if old == nil || old.Tag != now.Tag || old.key != now.key || old.Text != now.Text {
		return now
	}
	same := len(old.Children) == len(now.Children) && slices.Equal(old.Attributes, now.Attributes)
	children := slices.Clone(now.Children)
	for i := range min(len(old.Children), len(children)) {
		children[i] = Diff(old.Children[i], children[i])
		same = same && children[i] == nil
	}
	if same {
		return nil
	}
	return &Node{Tag: now.Tag, Attributes: now.Attributes, Children: children, Kept: true}
}
