package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestOnlyALongRunShowsProgress(t *testing.T) {
	for duration, want := range map[time.Duration]string{
		1900 * time.Millisecond: "",
		2100 * time.Millisecond: clearLine + "Settling: 3 of 7" + clearLine,
	} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			m := Start(&terminal)
			m.Begin("Settling", 7)
			m.Add(3)
			time.Sleep(duration)
			m.Stop()
			m.Stop()
			require.Equal(t, want, terminal.String())
		})
	}
}
