package learner

import (
	"strconv"
	"testing"
	"time"
)

func TestTheLatestDraftsAreKeptEvenIfTheClockGoesBack(t *testing.T) {
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	var record Record
	for draft := range keptPrograms + 2 {
		for _, source := range []string{"second thoughts", "final"} {
			now = now.Add(-time.Minute)
			record = record.Merge(Record{Programs: record.Programs.Written(strconv.Itoa(draft), source, now)})
		}
	}
	if len(record.Programs) != keptPrograms || !record.HasWork() {
		t.Fatalf("got %+v", record.Programs)
	}
	for i, program := range record.Programs {
		if program.Draft != strconv.Itoa(keptPrograms+1-i) || program.Source != "final" {
			t.Errorf("%d: got %+v", i, program)
		}
	}
}
