package hosted

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/tichu/setup"
)

// turnTimes are the seconds that set-up offers for a turn. The first is no timer.
var turnTimes = []int{0, 15, 30, 60, 120}

// anyPort turns the page on over a remembered choice, which an empty address would not.
const anyPort = ":0"

// Request is a table as set-up asks for it.
type Request struct {
	host.Choices
	Header record.Header
	// Name is empty if the host takes no seat.
	Name string
	// Saved is set for a saved game, which has its own players and rules.
	Saved bool
	// Refused is why the table could not be opened as it was before.
	Refused error
}

// setupForm asks how a table is to be hosted.
type setupForm struct {
	env            *kit.Env
	form           kit.Form
	request        Request
	name, address  *kit.Input
	seatless, page bool
	// rules is nil for a saved game, which has its own.
	rules *setup.RulesForm
	open  func(Request) (kit.Screen, error)
}

// NewSetup returns the form that opens a table.
func NewSetup(env *kit.Env, request Request, open func(Request) (kit.Screen, error)) kit.Screen {
	address := strings.TrimPrefix(cmp.Or(request.Listen, serve.DefaultAddress), ":")
	s := &setupForm{env: env, request: request, name: kit.NewInput(request.Name), address: kit.NewInput(address), open: open}
	s.page = request.Web != serve.WebOff
	s.request.Level = cmp.Or(request.Level, record.Strong)
	if !request.Saved {
		s.rules = setup.NewRulesForm(env, request.Header.Rules)
	}
	if request.Refused != nil {
		s.form.Refuse(s.rows(), s.address, env.Error(request.Refused))
	}
	return s
}

func (s *setupForm) rows() []kit.Row {
	t, choices := s.env.T, &s.request.Choices
	var rows []kit.Row
	if s.rules != nil {
		rows = append([]kit.Row{
			{Label: t("host.your-name"), Note: t("host.your-name-note"), Input: s.name},
			kit.Toggle(t("host.this-screen"), t("host.this-screen-note"), &s.seatless, t("host.my-hand"), t("host.rooms-table")),
		}, s.rules.Rows()...)
	}
	timer := kit.Row{Label: t("host.timer"), Note: t("host.timer-note"), Value: t("app.off"), Step: func(step int) {
		choices.TurnSeconds = turnTimes[kit.CycleChoice(slices.Index(turnTimes, choices.TurnSeconds), step, len(turnTimes))]
	}}
	if choices.TurnSeconds > 0 {
		timer.Value = t("host.seconds", strconv.Itoa(choices.TurnSeconds))
	}
	return append(rows,
		setup.LevelRow(s.env, t("host.empty-seats"), &choices.Level),
		kit.Toggle(t("setup.hints"), t("setup.hints-note"), &choices.Hints, t("app.off"), t("app.on")),
		timer,
		kit.Toggle(t("host.phones"), t("host.phones-note"), &s.page, t("app.off"), t("app.on")),
		kit.Row{Label: t("host.port"), Note: t("host.port-note"), Input: s.address})
}

// read returns the request or, with an error, the field that is to blame.
func (s *setupForm) read() (request Request, field *kit.Input, err error) {
	request = s.request
	if s.rules != nil {
		if request.Name, err = record.ParseAnyName(s.name.Value()); s.seatless {
			request.Name = ""
		} else if err != nil {
			return request, s.name, err
		}
		if request.Header.Rules, field, err = s.rules.Read(); err != nil {
			return request, field, err
		}
	}
	if !s.page {
		request.Web = serve.WebOff
	} else if request.Web == serve.WebOff {
		request.Web = anyPort
	}
	request.Listen, err = serve.ParseAddress(s.address.Value())
	return request, s.address, err
}

func (s *setupForm) start() {
	request, field, err := s.read()
	var screen kit.Screen
	if err == nil {
		screen, err = s.open(request)
	}
	if err != nil {
		s.form.Refuse(s.rows(), field, s.env.Error(err))
		return
	}
	s.env.Replace(screen)
}

func (s *setupForm) Page() kit.Page {
	page := kit.Page{Title: s.env.T("table.title"), Help: "hosted", Keys: []kit.Binding{kit.Enter.Does("host.open", s.start)}}
	s.form.Bind(&page, s.rows())
	return page
}

func (s *setupForm) Draw(c kit.Canvas) { s.form.Draw(c, s.env.T("app.host"), s.rows()) }
