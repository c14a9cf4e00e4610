package robocode

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/internal/record"
)

// shortRecord is a round in the short form, in which robot 0 fires north at tick 2. Each of the later
// ticks has the given bullets.
func shortRecord(heat string, bullets ...string) string {
	text := `<?xml version="1.0"?><record><recordInfo robotCount="2"><rules battlefieldWidth="800" battlefieldHeight="600" gunCoolingRate="0.1"/>` +
		`<rounds><turns value="9"/></rounds></recordInfo><turns>`
	for tick, shown := range append([]string{"", ""}, bullets...) {
		text += fmt.Sprintf(`<t ro="0" tu="%d"><rs><r id="0" name="a&amp;b" e="90" x="100" y="100" b="0" g="1" h="%s" v="0"><sc bd="0"/></r>`+
			`<r id="1" e="90" x="100" y="170" b="0" g="0" h="0" v="0"/></rs><bs>%s</bs></t>`, tick, heat, shown)
	}
	return text + "</turns></record>"
}

var oneShot = shortRecord("1.3", `<b id="0-2" x="100" y="114"/>`, `<b id="0-2" x="100" y="128"/>`, "")

const (
	shortHeader = `{"tape":1,"bots":[{"x":100,"y":100},{"name":"b","x":300,"y":100,"heading":1}]}` + "\n"
	shortTape   = shortHeader + `{"tick":1,"orders":[{"ahead":100},{}]}` + "\n" + `{"tick":2,"orders":[{"ahead":100,"max_speed":1.5},{}]}` + "\n"
)

func decodeBytes(data []byte) (*record.Recording, error) {
	return decode(bytes.NewReader(data), int64(len(data)))
}

// eventsOf returns all the events of a record.
func eventsOf(t *testing.T, text string) (events []engine.Event) {
	t.Helper()
	r, err := decodeBytes([]byte(text))
	require.NoError(t, err)
	replay, err := r.Replay(record.Ghosts{})
	for more := true; more && err == nil; more, err = replay.Step() {
		events = append(events, replay.State().Events...)
	}
	require.NoError(t, err)
	return events
}

// longRecord returns one in the long form.
func longRecord(tb testing.TB) []byte {
	tb.Helper()
	packed, err := os.ReadFile("../record/testdata/records/diamond-vs-crazy.xml.gz")
	require.NoError(tb, err)
	_, r, err := unpack(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(tb, err)
	text, err := io.ReadAll(r)
	require.NoError(tb, err)
	return text
}

func gzipOf(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

// zipOf takes a name and a text for each file.
func zipOf(files ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		file, _ := w.Create(files[i])
		_, _ = io.WriteString(file, files[i+1])
	}
	_ = w.Close()
	return packed.String()
}

func TestABulletIsWorkedOutFromWhatTheShortFormShows(t *testing.T) {
	for name, c := range map[string]struct {
		record         string
		heading, power float64
		end            engine.EventKind
	}{
		"by its speed, when it vanishes": {oneShot, 0, 2, engine.BulletIntercepted},
		"by the heat, below the least power": {
			shortRecord("0.91", `<b id="0-2" x="119.7" y="100"/>`, ""), math.Pi / 2, 0.05, engine.BulletIntercepted,
		},
		"by the gun, when it never leaves": {
			shortRecord("1.5", `<b id="0-2" s="HIT_BULLET" p="3" x="100" y="100"/>`), 1, 3, engine.BulletIntercepted,
		},
		"when it hits at once": {shortRecord("1.5", `<b id="0-2" s="HIT_VICTIM" p="3" x="100" y="111"/>`), 0, 3, engine.BulletHit},
	} {
		events := eventsOf(t, c.record)
		require.Len(t, events, 2, name)
		assert.InDelta(t, c.heading, events[0].Bullet.Heading, 1e-9, name)
		assert.InDelta(t, c.power, events[0].Bullet.Power, 1e-9, name)
		assert.Equal(t, c.end, events[1].Kind, name)
	}
}

func TestBulletsUnderOneIDEachEndTheirOwnWay(t *testing.T) {
	events := eventsOf(t, shortRecord("1.3",
		`<b id="0-2" x="100" y="114"/>`,
		`<b id="0-2" x="100" y="128"/><b id="0-2" x="86" y="100"/>`,
		`<b id="0-2" x="72" y="100"/>`,
		`<b id="0-2" s="HIT_WALL" x="58" y="100"/><b id="0-2" s="HIT_VICTIM" x="100" y="114"/>`))
	var got []string
	for _, e := range events {
		got = append(got, fmt.Sprint(e.Kind, " ", e.Bullet.ID))
	}
	assert.Equal(t, []string{"shot 0", "shot 1", "intercepted 0", "bullet_wall 1", "shot 2", "hit 2"}, got)
}

func TestWhatRobocodeAllowsARobotIsNoDamage(t *testing.T) {
	want := eventsOf(t, oneShot)
	for name, edit := range map[string][2]string{
		"printed zero bytes":             {`name="a&amp;b"`, "out=\"\x00 'x' \x01\xff\x00\""},
		"zero bytes in a debug property": {`<sc `, "<property key=\"\x00\" value=\"a\x00\"/><sc "},
		"a start in the corner":          {`x="100" y="100"`, `x="0.0" y="0.0"`},
		"a start far outside the field":  {`x="100" y="170"`, `x="9000" y="9000"`},
	} {
		require.Contains(t, oneShot, edit[0])
		assert.Equal(t, want, eventsOf(t, strings.Replace(oneShot, edit[0], edit[1], 1)), name)
	}
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, text := range []string{strings.ReplaceAll(oneShot, "><", ">\n<"), shortTape} {
		want, err := decodeBytes([]byte(text))
		require.NoError(t, err)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		for name, saved := range map[string]string{
			"byte-order mark": "\ufeff" + text,
			"UTF-16":          wide,
			"CRLF":            "\r\n" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
			"gzipped":         gzipOf("\ufeff" + text),
			"zipped on macOS": zipOf("battles/", "", "battles/Ä b.xml", text, "__MACOSX/battles/._Ä b.xml", "junk"),
		} {
			got, err := decodeBytes([]byte(saved))
			require.NoError(t, err, name)
			assert.Equal(t, want, got, name)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	edit := func(old, changed string) string {
		require.Contains(t, oneShot, old)
		return strings.Replace(oneShot, old, changed, 1)
	}
	packed := gzipOf(oneShot)
	for text, want := range map[string]string{
		"":                                     "the file is empty",
		" \n":                                  "the file is empty",
		gzipOf(""):                             "the file is empty",
		"\x89PNG\r\n":                          "neither a Robocode record",
		"rounds = 3":                           "neither a Robocode record",
		"<html><body/></html>":                 "starts with <html>",
		`{"name":"package"}`:                   "not a tape",
		"{\n  \"tape\": 1\n}":                  "line 1: not a tape's header",
		"\xac\xed\x00\x05":                     "Export XML Record",
		zipOf("a.br", "\xac\xed\x00\x05"):      "Export XML Record",
		zipOf():                                "holds 0 files",
		zipOf("a", oneShot, "b", oneShot):      "holds 2 files",
		zipOf("a", oneShot)[:200]:              "zip is truncated",
		gzipOf(packed):                         "packed twice",
		packed[:len(packed)-8] + "checksum":    "damaged",
		"<record></record>":                    "no ticks",
		"<record><t/></record>":                "no <rules>",
		edit(`Count="2"`, `Count="4"`):         "only records of duels are read, and this battle has 4 bots",
		edit(`Width="800"`, `Width="8"`):       "width must be",
		edit(`value="9"`, `value="6000000"`):   "limit of 5000000 ticks",
		edit(`tu="3"`, `tu="7"`):               "tick 3 should come here",
		edit(`ro="0" tu="3"`, `ro="1" tu="3"`): "should be in round 1",
		edit(`y="114"`, `y="NaN"`):             `round 1, tick 2: y in <b> must be a number, not "NaN"`,
		edit(`y="170"`, `y="170"/></rs></t><t tu="1"><r id="0" x="1"`): "robot 0 is off the field",
		edit(`v="0"/></rs><bs><b`, `y="570"/></rs><bs><b`):             "robot 1 moves faster",
		edit(`id="1"`, `id="2"`):                                       "id must be 0 or 1",
		edit(`id="0-2"`, `id="5-2"`):                                   "belong to robot 0 or 1",
		edit(`<bs>`, `<bs><b id="0-1"/>`):                              "fires with a hot gun",
		edit(`<bs>`, "<bs>\x00"):                                       "zero byte",
		gzipOf(`{"type": "GameStartedEventForObserver"}`):              "Tank Royale's replays are not read",
		`{"tape":2}`:                             "version 2",
		`{"tape":1,"bots":[{}]}`:                 "2 to 16 bots",
		`{"tape":1,"bots":[{},{}]}`:              "bot 0 must start on the field",
		shortHeader + `{"tick":2}`:               "line 2: want tick 1",
		shortHeader + `{"tick":1,"orders":[{}]}`: "orders for 2 bots",
		shortHeader + `{"tick":"1"}`:             "tick cannot be this string",
		shortHeader + `{"tick":1,"ord`:           "line 2: the line is cut short",
	} {
		_, err := decodeBytes([]byte(text))
		assert.ErrorContains(t, err, want, "%.200q", text)
	}
}

func TestARecordCutAnywhereIsCalledTruncated(t *testing.T) {
	for _, whole := range []string{oneShot, gzipOf(oneShot), zipOf("a", oneShot)} {
		for length := 4; length < len(whole); length++ {
			_, err := decodeBytes([]byte(whole[:length]))
			require.ErrorContains(t, err, "truncated", "%q", whole[max(length-40, 0):length])
		}
	}
}

// endless is a file that goes on repeating a text after its start.
type endless struct {
	io.Reader
	io.ReaderAt
}

type repeater struct {
	text string
	read int
}

func (r *repeater) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = r.text[(r.read+i)%len(r.text)]
	}
	r.read += len(p)
	return len(p), nil
}

func TestInputPastALimitIsRefusedEarly(t *testing.T) {
	for _, c := range []struct{ start, rest, want string }{
		{"<record>", " ", "16 MiB"},
		{"<record>", "<a/>    ", "16 MiB"},
		{"<record>", `<b id="0-1"/>`, "16 MiB"},
		{shortHeader, " ", "1 MiB"},
		{shortHeader, "\n", "250000 ticks"},
	} {
		rest := &repeater{text: c.rest}
		_, err := decode(endless{Reader: io.MultiReader(strings.NewReader(c.start), rest)}, 0)
		require.ErrorContains(t, err, c.want)
		assert.Less(t, rest.read, 2*maxTickSize)
	}

	_, err := decode(endless{}, maxUnpackedSize+1)
	require.ErrorIs(t, err, errTooLarge)
	_, err = (&limited{&repeater{text: " "}, maxUnpackedSize}).Read(make([]byte, 1))
	require.ErrorIs(t, err, errTooLarge)
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	_, _ = w.CreateRaw(&zip.FileHeader{Name: "a.xml", UncompressedSize64: maxUnpackedSize + 1})
	require.NoError(t, w.Close())
	_, err = decodeBytes(bomb.Bytes())
	require.ErrorIs(t, err, errTooLarge)
}

// student asks for all that a wave can tell.
type student struct{ bot.Unarmed }

func (student) Study(w *bot.Wave) { w.Interval() }

// fuzzReader checks that whatever is accepted can be played, scored and printed.
func fuzzReader(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := decodeBytes(data)
		if err != nil {
			return
		}
		trace, ghosts := record.Trace{To: math.MaxInt, Events: true}, record.Ghosts{}
		if r.IsDuel() {
			ghosts.Guns = []bot.Recipe[bot.Gun]{{New: bot.Stateless[bot.Gun](student{})}}
			trace.Waves, trace.Aims = true, true
			trace.Crews = []record.TraceCrew{{Ghosts: []string{"ghost"}}, {}}
		}
		replay, err := r.Replay(ghosts)
		require.NoError(t, err)
		require.NoError(t, trace.Write(io.Discard, replay))
	})
}

func FuzzRecord(f *testing.F) {
	long, _, _ := strings.Cut(string(longRecord(f)), `<turn round="0" turn="2"`)
	hit := shortRecord("1.5", `<b id="0-2" x="100" y="111"/>`, `<b id="0-2" x="100" y="122"/><b id="1-2" x="100" y="150.3"/>`, `<b id="0-2" x="100" y="133"/>`,
		`<b id="0-2" x="100" y="144"/>`, `<b id="0-2" s="HIT_VICTIM" p="3" v="1" x="100" y="155"/>`, "", "", "")
	fuzzReader(f, oneShot, hit, strings.Replace(hit, `<r id="1"`, `<r id="1" s="DEAD"`, 1), long+"</turns></record>", gzipOf(oneShot), zipOf("a", oneShot))
}

func FuzzTape(f *testing.F) {
	fight := `{"tape":1,"gun_cooling":3,"inactivity_ticks":2,"turn_order":"shuffled","bots":[{"x":18,"y":60,"heading":1.5},{"x":56,"y":60,"heading":4.7}]}`
	for tick := range 8 {
		fight += fmt.Sprintf("\n"+`{"tick":%d,"orders":[{"ahead":9,"turn":0.1,"fire":3},{"ahead":-9,"gun_turn":0.2,"max_speed":4,"fire":0.1}]}`, tick+1)
	}
	fuzzReader(f, shortTape, fight, gzipOf(shortTape))
}

func BenchmarkRead(b *testing.B) {
	text := longRecord(b)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		_, err := decodeBytes(text)
		require.NoError(b, err)
	}
}
