// Command bare is the least Bubble Tea program that answers a key. Start-up and key times are measured against it.
package main

import (
	"fmt"
	"log"

	tea "github.com/charmbracelet/bubbletea"
)

type counter int

func (c counter) Init() tea.Cmd { return nil }

func (c counter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, pressed := msg.(tea.KeyMsg); pressed {
		c++
	}
	return c, nil
}

func (c counter) View() string { return fmt.Sprintf("Generation %d ", c) + "." }

func main() {
	if _, err := tea.NewProgram(counter(0), tea.WithAltScreen()).Run(); err != nil {
		log.Fatal(err)
	}
}
