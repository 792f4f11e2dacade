package tui

import (
	"cmp"
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/serve/sshd"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/terminal"
	"tichu-bowl/tui/internal/tichu/hosted"
)

// Guests runs guests' screens. Each has an Env of its own, with no menu under
// it and no data folder behind it. The host's language serves where a guest's
// terminal names none.
func Guests(hostLang locale.Lang, ascii bool) serve.Terminal {
	return func(ctx context.Context, guest sshd.Guest, place *host.Connection, invitation serve.Invitation) (locale.Lang, error) {
		sent := guest.Environment
		lang, known := locale.Parse(cmp.Or(sent["LC_ALL"], sent["LC_MESSAGES"], sent["LANG"]))
		if !known {
			lang = hostLang
		}
		environment := []string{"TERM=" + cmp.Or(sent["TERM"], "xterm"), "COLORTERM=" + sent["COLORTERM"], "NO_COLOR=" + sent["NO_COLOR"]}
		env := &kit.Env{Lang: lang, Theme: kit.NewTheme(terminal.Renderer(environment), ascii)}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		painter := terminal.NewPainter(guest.Screen)
		painter.Sparing = true
		painter.Enter()
		defer painter.Leave()
		w := window{keyboard: guest.Keyboard, painter: painter, sizes: guestSizes(ctx, guest.Sizes)}
		err := w.show(ctx, env, func() *App {
			env.Open(hosted.NewGuest(env, place, invitation))
			return &App{env: env}
		})
		if crash, crashed := errors.AsType[CrashError](err); crashed {
			err = errors.New(crash.Trace)
		}
		if err != nil {
			return "", err // The screen may still be running.
		}
		return env.Lang, nil
	}
}

func guestSizes(ctx context.Context, sent <-chan sshd.Size) <-chan tea.WindowSizeMsg {
	sizes := make(chan tea.WindowSizeMsg, 1)
	go func() {
		for {
			select {
			case size := <-sent:
				offer(sizes, tea.WindowSizeMsg(size))
			case <-ctx.Done():
				return
			}
		}
	}()
	return sizes
}
