package scoresheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// field is what a column holds.
type field int

const (
	dateField field = iota
	bowlerField
	firstNameField
	lastNameField
	numberField
	scoreField
	// totalField is the score only where nothing suggests that it is a sum.
	totalField
	framesField
	scoringField
	leavesField
	matchField
	teamField
	statusField
	absentField
	// These are never read, but say what the other columns mean.
	countField
	averageField
	seriesField
	handicapField
	// These are read from a league's sheets alone.
	weekField
	opponentField
	initialsField
	fieldCount
)

// headings lists what each field may be called, the likeliest first, for the history's
// sheets and a league's alike. To a league, "night" is a week and "initials" are no name.
var headings = [fieldCount][]string{
	dateField: {
		"date", "gamedate", "dateplayed", "datebowled", "matchdate", "bowlingdate", "leaguedate", "weekof", "datetime",
		"day", "played", "timestamp", "night", "날짜", "일자", "일시", "경기일", "경기일자", "경기날짜", "게임날짜",
	},
	bowlerField: {
		"bowler", "bowlername", "bowlersname", "name", "fullname", "player", "playername", "member", "membername",
		"initials", "bowlers", "players", "names",
		"이름", "볼러", "선수", "참가자", "성명", "이니셜", "선수명", "회원명", "회원", "성함", "닉네임",
	},
	firstNameField: {"firstname", "givenname", "forename", "first"},
	lastNameField:  {"lastname", "surname", "familyname", "last"},
	numberField:    {"game", "gamenum", "gameno", "gamenumber", "gm", "게임", "게임번호", "경기"},
	scoreField: {
		"scratch", "scratchscore", "scorescratch", "scratchgame", "scr", "rawscore", "스크래치",
		"score", "gamescore", "finalscore", "scores", "점수", "스코어", "게임점수",
	},
	totalField: {
		"scratchtotal", "totalscratch", "scratchpins", "total", "totalscore", "pins", "pinfall", "totalpins", "tot",
		"총점", "합계", "총핀",
	},
	framesField:   {"frames", "marks", "balls", "프레임", "투구", "기록"},
	scoringField:  {"scoring", "채점", "채점방식"},
	leavesField:   {"leaves", "남은핀"},
	matchField:    {"match", "매치"},
	teamField:     {"teamname", "팀명", "팀이름", "team", "팀", "소속", "teamno", "조"},
	statusField:   {"status", "type", "attendance", "note", "notes", "remarks", "출결", "상태", "구분", "비고"},
	absentField:   {"absent", "blind", "결석", "불참"},
	countField:    {"games", "gms", "gamesplayed", "gamesbowled", "noofgames", "게임수", "경기수"},
	averageField:  {"average", "avg", "ave", "평균", "에버", "에버리지", "애버리지"},
	seriesField:   {"series", "seriestotal", "scratchseries", "sum", "highgame", "highseries", "high", "시리즈", "최고", "하이"},
	weekField:     {"week", "wk", "weekno", "weeknumber", "night", "주", "주차", "회차"},
	opponentField: {"opponent", "opponents", "opp", "vs", "versus", "against", "상대", "상대팀"},
	initialsField: {"initials", "이니셜"},
}

// fieldOf returns what a heading stands for outside a league, and its rank among that field's.
func fieldOf(heading string) (f field, rank int, known bool) {
	if heading == "" {
		return 0, 0, false
	}
	for f := range weekField {
		if rank := rankIn(f, heading); rank >= 0 {
			return f, rank, true
		}
	}
	return handicapField, 0, mentionsHandicap(heading)
}

// compounds are the headings that programs put together, such as event_date. They rank last.
var compounds = [fieldCount]*regexp.Regexp{
	dateField: regexp.MustCompile(`^(?:(?:event|session|match|game|league|series|round|night|play|played|bowl|bowled|score|tournament)(?:date|day|on|at)` +
		`|dateof(?:game|play|match|event|session)s?|(?:모임|정기전|대회)(?:일|일자|날짜))$`),
	bowlerField: regexp.MustCompile(`^(?:(?:bowler|player|member|athlete|participant|competitor)s?)?(?:(?:full|nick|display|user)?name)?$`),
}

// rankIn returns a heading's place among a field's, or -1.
func rankIn(f field, heading string) int {
	rank := slices.Index(headings[f], heading)
	if rank < 0 && heading != "" && compounds[f] != nil && compounds[f].MatchString(heading) {
		return len(headings[f])
	}
	return rank
}

// besideWords head columns that have no games and no bowlers.
var besideWords = strings.Fields(`league location center centre alley house venue place ball pattern oil oilpattern event season
	year month weekday lane lanes comment comments no id 리그 장소 볼링장 레인 메모 요일 번호`)

func isBeside(cell string) bool {
	heading := headingOf(cell)
	return slices.Contains(besideWords, heading) || rankIn(weekField, heading) >= 0 || rankIn(opponentField, heading) >= 0
}

func headsField(cell string) bool {
	_, _, known := fieldOf(headingOf(cell))
	return known
}

func mentionsHandicap(heading string) bool {
	within := func(word string) bool { return strings.Contains(heading, word) }
	return slices.ContainsFunc([]string{"handicap", "hdcp", "hdcap", "hcp", "hcap", "핸디"}, within) ||
		slices.Contains([]string{"hc", "hd", "hdc", "hdp"}, heading)
}

func sameHeading(cell, named string) bool {
	return spreadsheet.Heading(named) != "" && spreadsheet.Heading(cell) == spreadsheet.Heading(named)
}

// headingOf leaves out a remark in brackets, unless it tells of a handicap.
func headingOf(cell string) string {
	whole := spreadsheet.Heading(cell)
	before, remark, found := strings.Cut(cell, "(")
	if _, _, known := fieldOf(whole); known || !found {
		return whole
	}
	if _, _, known := fieldOf(spreadsheet.Heading(remark)); known || strings.ContainsFunc(remark, unicode.IsDigit) {
		return whole
	}
	return spreadsheet.Heading(before)
}

func heads(cell string, fields ...field) bool {
	f, _, known := fieldOf(headingOf(cell))
	return known && slices.Contains(fields, f)
}

func headsNames(cell string) bool  { return heads(cell, bowlerField, firstNameField) }
func headsDates(cell string) bool  { return heads(cell, dateField) }
func headsScores(cell string) bool { return heads(cell, scoreField) }

const (
	gameWord    = `(?:game|gm|g|게임|경기)`
	scratchWord = `(?:scratch|scr|score|pins|점수|스코어|스크래치)`
	numberWord  = `(\d\d?|one|two|three|four|five|six)`
	ordinalWord = `(\d\d?|first|second|third|fourth|fifth|sixth)(?:st|nd|rd|th)?`
)

var gameHeading = regexp.MustCompile(`^(?:` + scratchWord + `?` + gameWord + scratchWord + `?(?:no|num|number)?` + numberWord +
	`|` + scratchWord + numberWord +
	`|제?` + ordinalWord + `(?:(?:번째|차)?` + gameWord + `|차전?)` +
	`|(1)st|(2)nd|(3)rd|([4-6])th)` + scratchWord + `*$`)

// gameInHeading reads the heading of one game's column: Game 1, G1, 1st game, 1게임.
func gameInHeading(cell string) (int, bool) {
	found := gameHeading.FindStringSubmatch(spreadsheet.Heading(cell))
	if found == nil {
		return 0, false
	}
	written := strings.Join(found[1:], "")
	if len(written) == 2 && !strings.Contains(text.Clean(cell), written) {
		return 0, false // Game 1-3 is not game 13.
	}
	number, _ := strconv.Atoi(written)
	number = max(number,
		1+slices.Index([]string{"one", "two", "three", "four", "five", "six"}, written),
		1+slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth"}, written))
	return number, number > 0
}
