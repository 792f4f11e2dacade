package coach

import (
	"context"
	"math"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/bot/search"
	"tichu-bowl/tichu"
)

// mostEndings is the most deals that are played to the end for a reason's figures.
const mostEndings = 300

// reason gives the weightiest fact that holds of one action and not of another, which is worse.
func (c Coach) reason(ctx context.Context, s *search.Search, a, other tichu.Action) (message.Message, bool) {
	p := &s.Position
	ends := endings(s.Endings(ctx, a, other, min(mostEndings, max(1, s.Effort/5))))
	if why, found := ends.likeliest(c.stakes(p)); found {
		return why, true
	}
	if why, found := c.contrast(p, a, other); found {
		return why, true
	}
	if why, found := ends.likeliest(places(p)); found {
		return why, true
	}
	return ends.cardPoints(p.Seat.Team())
}

// event is something that may happen in a round.
type event struct {
	key  message.Key
	name string
	// points is about what it is worth to the seat that is advised.
	points  int
	happens func(*tichu.Result) bool
}

// stakes lists the calls that stand, and each team's double win.
func (c Coach) stakes(p *policy.Position) []event {
	const doubleWin = 150
	ours := p.Seat.Team()
	events := []event{
		{"coach.our-double-win", "", doubleWin, func(r *tichu.Result) bool { return r.DoubleWin && r.First.Team() == ours }},
		{"coach.their-double-win", "", -doubleWin, func(r *tichu.Result) bool { return r.DoubleWin && r.First.Team() != ours }},
	}
	for seat := range tichu.Seats {
		call := event{"coach.partners-call", c.Names[seat], 2 * p.Call(seat).Stake(), func(r *tichu.Result) bool { return r.First == seat }}
		if seat == p.Seat {
			call.key = "coach.your-call"
		} else if seat.Team() != ours {
			call.key, call.points = "coach.their-call", -call.points
		}
		if policy.CallStands(p.Table, seat) {
			events = append(events, call)
		}
	}
	return events
}

// places lists going out first, and not at all.
func places(p *policy.Position) []event {
	const place = 40
	ours := p.Seat.Team()
	return []event{
		{"coach.first-out", "", place, func(r *tichu.Result) bool { return r.First.Team() == ours }},
		{"coach.last", "", -place, func(r *tichu.Result) bool {
			return r.DoubleWin && r.First.Team() != ours || !r.DoubleWin && r.Last == p.Seat
		}},
	}
}

// endings is how some deals came out after the better action, and after the worse.
type endings [][2]tichu.Result

// means returns the mean of a figure after each action, and whether they differ by more than luck.
func (e endings) means(figure func(*[2]tichu.Result) (with, without int)) (with, without float64, differ bool) {
	const stdErrs = 2.5
	var sums [2]int
	squares := 0
	for i := range e {
		a, b := figure(&e[i])
		sums[0], sums[1], squares = sums[0]+a, sums[1]+b, squares+(a-b)*(a-b)
	}
	deals := float64(len(e))
	return float64(sums[0]) / deals, float64(sums[1]) / deals, math.Abs(float64(sums[0]-sums[1])) > stdErrs*math.Sqrt(float64(squares))
}

// likeliest names the event whose chance the better action changes most for the good.
func (e endings) likeliest(events []event) (why message.Message, found bool) {
	const leastChange = 0.04
	most := 0.0
	for _, each := range events {
		count := func(r *tichu.Result) int {
			if each.happens(r) {
				return 1
			}
			return 0
		}
		with, without, differ := e.means(func(pair *[2]tichu.Result) (int, int) { return count(&pair[0]), count(&pair[1]) })
		if worth := (with - without) * float64(each.points); differ && math.Abs(with-without) >= leastChange && worth > most {
			why, found, most = message.New(each.key, percent(with), percent(without), each.name), true, worth
		}
	}
	return why, found
}

// cardPoints says how many more card points a team takes, leaving double wins aside.
func (e endings) cardPoints(team tichu.Team) (message.Message, bool) {
	with, without, differ := e.means(func(pair *[2]tichu.Result) (int, int) {
		if pair[0].DoubleWin || pair[1].DoubleWin {
			return 0, 0
		}
		return pair[0].Cards[team], pair[1].Cards[team]
	})
	more := int(math.Round(with - without))
	return message.New("coach.card-points", more), differ && more > 0
}
