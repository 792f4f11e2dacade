// Package browser plays on the phones' page in Chromium, against the real binary.
package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	// With this, go test does not answer from its cache once the program or the page has changed.
	_ "tichu-bowl/internal/cli"
)

const (
	// patience only keeps a broken test from hanging.
	patience = time.Minute
	// hostName stands for the loopback address, to which a browser grants more than to a laptop's.
	hostName = "laptop.test"
)

// shared is made by the first test that needs it.
var shared struct {
	once         sync.Once
	err          error
	dir, binary  string
	browser      context.Context
	closeBrowser context.CancelFunc
}

func TestMain(m *testing.M) {
	m.Run()
	if shared.closeBrowser != nil {
		shared.closeBrowser()
	}
	_ = os.RemoveAll(shared.dir)
}

func needChromium(t testing.TB) {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("NEED_CHROMIUM") == "" {
		t.Skip("there is no chromium on the PATH")
	}
	require.NoError(t, err, "NEED_CHROMIUM is set")
	shared.once.Do(func() {
		if shared.err = build(); shared.err == nil {
			shared.err = launch(path)
		}
	})
	require.NoError(t, shared.err)
}

func build() (err error) {
	if shared.dir, err = os.MkdirTemp("", "tichu-bowl"); err != nil {
		return err
	}
	shared.binary = filepath.Join(shared.dir, "program.exe") // Windows needs the suffix.
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", shared.binary, "../..").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
}

func launch(path string) error {
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each window would otherwise start a process for its address bar.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("host-resolver-rules", "MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND"),
	)...)
	shared.browser, _ = chromedp.NewContext(allocator)
	shared.closeBrowser = func() {
		_ = chromedp.Cancel(shared.browser)
		stop()
	}
	return chromedp.Do(shared.browser)
}

// eventually reports whether a condition came to hold.
func eventually(holds func() bool) bool {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(10 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
