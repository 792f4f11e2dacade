package serve

import (
	"fmt"
	"net/netip"

	"tichu-bowl/internal/tichu/host"
)

// Invitation is what everyone at a table may be told of it.
type Invitation struct {
	host.Choices
	// ssh and web are where each is reached, the likeliest first. web is empty without a page.
	ssh, web []netip.AddrPort
}

// Lines returns the ssh lines for a code.
func (i Invitation) Lines(code string) (lines []string) {
	for _, at := range i.ssh {
		lines = append(lines, fmt.Sprintf("ssh -p %d %s@%s", at.Port(), code, at.Addr()))
	}
	return lines
}

// Links returns the page's addresses for a code.
func (i Invitation) Links(code string) (links []string) {
	for _, at := range i.web {
		links = append(links, fmt.Sprintf("http://%s/%s", at, code))
	}
	return links
}

// WayBack returns the ssh line that brings a guest back to their seat.
func (i Invitation) WayBack(view host.View) string {
	if view.NeedsCode {
		return i.Lines(view.Code)[0]
	}
	return i.Lines(i.Code)[0]
}
