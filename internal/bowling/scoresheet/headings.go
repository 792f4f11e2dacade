package scoresheet

import (
	"slices"
	"strings"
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
	fieldCount
)

// headings lists what each field may be called, the likeliest first.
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
	firstNameField: {"firstname", "givenname", "forename"},
	lastNameField:  {"lastname", "surname", "familyname"},
	numberField:    {"game", "gamenum", "gameno", "gamenumber", "gm", "게임", "게임번호", "경기"},
	scoreField: {
		"scratch", "scratchscore", "scorescratch", "scratchgame", "scr", "rawscore", "스크래치",
		"score", "gamescore", "finalscore", "scores", "점수", "스코어", "게임점수",
	},
	totalField: {
		"scratchtotal", "totalscratch", "scratchpins", "total", "totalscore", "pins", "pinfall", "totalpins", "tot",
		"총점", "합계", "총핀",
	},
	framesField:  {"frames", "marks", "balls", "프레임", "투구", "기록"},
	scoringField: {"scoring", "채점", "채점방식"},
	leavesField:  {"leaves", "남은핀"},
	matchField:   {"match", "매치"},
	teamField:    {"team", "teamname", "teamno", "팀", "팀명", "조"},
	statusField:  {"status", "type", "attendance", "note", "notes", "remarks", "출결", "상태", "구분", "비고"},
	absentField:  {"absent", "blind", "결석", "불참"},
	countField:   {"games", "gms", "gamesplayed", "gamesbowled", "noofgames", "게임수", "경기수"},
	averageField: {"average", "avg", "ave", "평균", "에버", "에버리지", "애버리지"},
	seriesField:  {"series", "seriestotal", "scratchseries", "sum", "highgame", "highseries", "high", "시리즈", "최고", "하이"},
}

// fieldOf returns what a heading stands for, and its rank among that field's.
func fieldOf(heading string) (f field, rank int, known bool) {
	if heading == "" {
		return 0, 0, false
	}
	for f, names := range headings {
		if rank := slices.Index(names, heading); rank >= 0 {
			return field(f), rank, true
		}
	}
	return handicapField, 0, mentionsHandicap(heading)
}

func mentionsHandicap(heading string) bool {
	within := func(word string) bool { return strings.Contains(heading, word) }
	return slices.ContainsFunc([]string{"handicap", "hdcp", "hdcap", "hcp", "hcap", "핸디"}, within) ||
		slices.Contains([]string{"hc", "hd", "hdc", "hdp"}, heading)
}
