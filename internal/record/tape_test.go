package record_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/internal/record"
	"deflection/internal/robocode"
)

func mustRead(tb testing.TB, path string) *record.Recording {
	tb.Helper()
	r, err := robocode.Read(path)
	require.NoError(tb, err)
	return r
}

func gunzip(tb testing.TB, path string) []byte {
	tb.Helper()
	packed, err := os.ReadFile(path)
	require.NoError(tb, err)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(tb, err)
	text, err := io.ReadAll(r)
	require.NoError(tb, err)
	return text
}

// traceOf returns the whole trace of a recording, with its events.
func traceOf(tb testing.TB, r *record.Recording) []byte {
	tb.Helper()
	replay, err := r.Replay(record.Ghosts{})
	require.NoError(tb, err)
	var out bytes.Buffer
	require.NoError(tb, (&record.Trace{To: math.MaxInt, Events: true}).Write(&out, replay))
	return out.Bytes()
}

// requireTrace checks that each line has the wanted one's keys, with numbers within a tolerance.
func requireTrace(t *testing.T, want, got []byte, tolerance float64) {
	t.Helper()
	wantLines, gotLines := bytes.Split(want, []byte("\n")), bytes.Split(got, []byte("\n"))
	require.Len(t, gotLines, len(wantLines))
	for i := range len(wantLines) - 1 {
		var w, g any
		require.NoError(t, json.Unmarshal(wantLines[i], &w))
		require.NoError(t, json.Unmarshal(gotLines[i], &g))
		if !agrees("", w, g, tolerance) {
			t.Fatalf("line %d:\nwant %s\n got %s", i+1, wantLines[i], gotLines[i])
		}
	}
}

func agrees(key string, want, got any, tolerance float64) bool {
	same := true
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key, value := range want {
			same = same && agrees(key, value, got[key], tolerance)
		}
	case []any:
		got, isList := got.([]any)
		same = isList && len(got) == len(want)
		for i, value := range want {
			same = same && agrees(key, value, got[i], tolerance)
		}
	case float64:
		got, isNumber := got.(float64)
		gap := want - got
		if strings.HasSuffix(key, "heading") {
			gap = geom.Wrap(gap)
		}
		same = isNumber && math.Abs(gap) <= tolerance
	default:
		same = want == got
	}
	return same
}

func TestTapesPlayAsInRobocode(t *testing.T) {
	tapes, _ := filepath.Glob("testdata/tapes/*.tape.jsonl.gz")
	require.NotEmpty(t, tapes)
	for _, tape := range tapes {
		t.Run(filepath.Base(tape), func(t *testing.T) {
			requireTrace(t, gunzip(t, strings.Replace(tape, ".tape.", ".trace.", 1)), traceOf(t, mustRead(t, tape)), 1e-9)
		})
	}
}

func TestBothFormsOfARecordTellTheSameBattle(t *testing.T) {
	long, short := mustRead(t, "testdata/records/sprayers-long.xml.gz"), mustRead(t, "testdata/records/sprayers-short.xml.zip")
	assert.Equal(t, []string{"own.Sprayer* (1)", "own.Sprayer* (2)"}, short.Names)
	trace := traceOf(t, long)
	for kind := engine.Fired; kind <= engine.Died; kind++ {
		assert.Contains(t, string(trace), fmt.Sprintf(`"kind":%q`, kind))
	}
	requireTrace(t, trace, traceOf(t, short), 0.01)
}

func TestATapeMayLeaveOutWhatIsUsualAndStopEarly(t *testing.T) {
	r, err := record.ReadTape(strings.NewReader(`{"tape":1,"bots":[{"x":100,"y":100},{"name":"b","x":300,"y":100,"heading":1}]}
{"tick":1,"orders":[{"ahead":100},{}]}
{"tick":2,"orders":[{"ahead":100,"max_speed":-1.5},{}]}`))
	require.NoError(t, err)
	assert.Equal(t, []string{"bot 0", "b"}, r.Names)
	replay, err := r.Replay(record.Ghosts{})
	require.NoError(t, err)
	assert.Equal(t, 8.0, replay.Orders()[0].MaxSpeed)
	play(t, replay, func() {})
	assert.Equal(t, geom.Vec{X: 100, Y: 102.5}, replay.State().Bots[0].Pos)
	assert.Nil(t, replay.Orders())
	assert.Equal(t, 4, bytes.Count(traceOf(t, r), []byte("\n")), "three ticks and the scores")
}

func TestATapeMayHaveAnyRulesThatRobocodeAllows(t *testing.T) {
	_, err := record.ReadTape(strings.NewReader(`{"tape":1,"gun_cooling":0.001,"inactivity_ticks":999999999,"bots":[{"x":18,"y":18},{"x":18,"y":18}]}`))
	assert.NoError(t, err)
}
