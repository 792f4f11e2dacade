package scoresheet

import (
	"errors"
	"slices"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/spreadsheet"
	"tichu-bowl/internal/text"
)

// Role is what a column is taken for. The empty one is "passed over".
type Role string

const (
	bowlerRole Role = "bowler"
	gameRole   Role = "game"
	// personRole is a column of scores that has its bowler's name for a heading.
	personRole Role = "person"
	framesRole Role = "frames"
)

// roles has each role's word on screen, and the field of those that only one column can have.
var roles = map[Role]struct {
	label message.Key
	field field
}{
	"":           {"sheet.role-none", nowhere},
	gameRole:     {"sheet.role-game", nowhere},
	personRole:   {"sheet.role-person", nowhere},
	bowlerRole:   {"sheet.role-bowler", bowlerField},
	framesRole:   {"sheet.role-frames", framesField},
	"date":       {"sheet.role-date", dateField},
	"number":     {"sheet.role-number", numberField},
	"first-name": {"sheet.role-first-name", firstNameField},
	"last-name":  {"sheet.role-last-name", lastNameField},
	"absent":     {"sheet.role-absent", absentField},
	"week":       {"sheet.role-week", weekField},
	"team":       {"sheet.role-team", teamField},
	"opponent":   {"sheet.role-opponent", opponentField},
	"average":    {"sheet.role-average", averageField},
	"handicap":   {"sheet.role-handicap", handicapField},
	"initials":   {"sheet.role-initials", initialsField},
}

// Label names the role on screen.
func (r Role) Label() message.Key { return roles[r].label }

// Column gives a role to the column with a heading or, failing that, a letter.
type Column struct {
	Role Role   `json:"role"`
	Name string `json:"column"`
}

// Layout is what a person says of a sheet. The empty one leaves all to be guessed.
type Layout struct {
	// Columns is nil where they are to be guessed.
	Columns []Column `json:"columns,omitzero"`
	// Headings is set for a layout that was chosen on a grid. It tells the sheets that
	// the layout fits, and then Columns are letters and leave nothing out.
	Headings   []string `json:"headings,omitempty"`
	NoHeadings bool     `json:"-"`
	// Sideways makes each column a row, before anything else is read.
	Sideways bool `json:"sideways,omitempty"`
	// Bowlers and NotBowlers settle names, however much they look like labels or not.
	Bowlers    []string `json:"bowlers,omitempty"`
	NotBowlers []string `json:"not_bowlers,omitempty"`
}

// Source says how to read a file.
type Source struct {
	spreadsheet.Options
	Layout
}

// says returns what the layout says of a name, if anything.
func (l *Layout) says(name string) (kind NameKind, said bool) {
	if slices.ContainsFunc(l.NotBowlers, sameName(name)) {
		return Summary, true
	}
	return Person, slices.ContainsFunc(l.Bowlers, sameName(name))
}

func sameName(name string) func(string) bool {
	return func(other string) bool { return name != "" && strings.EqualFold(name, alias.Tidy(other)) }
}

// Kind is a kind of sheet.
type Kind struct {
	name string
	// Roles are those that its columns can have.
	Roles []Role
	// needed are the usual headings of the columns that a league's sheet must have.
	needed []string
	// fields are those that a league reads. A heading that fits two is the earlier's.
	fields []field
}

// Games is the kind that the history reads.
var Games = Kind{name: "games", Roles: []Role{
	bowlerRole, "date", gameRole, personRole, "number", framesRole, "first-name", "last-name", "absent",
}}

// RoleNames lists the kind's roles for a message.
func (k Kind) RoleNames() string {
	var names []string
	for _, role := range k.Roles {
		names = append(names, string(role))
	}
	return strings.Join(names, ", ")
}

// ParseColumns reads "bowler=Name,game=C". A heading may have commas in it.
func (k Kind) ParseColumns(typed string) ([]Column, error) {
	var columns []Column
	for part := range strings.SplitSeq(strings.TrimRight(typed, ", "), ",") {
		word, name, paired := strings.Cut(part, "=")
		role := Role(strings.ToLower(strings.TrimSpace(word)))
		switch {
		case !paired && len(columns) > 0:
			columns[len(columns)-1].Name += "," + part
		case !slices.Contains(k.Roles, role) || strings.TrimSpace(name) == "":
			return nil, message.Err("sheet.bad-role", text.Excerpt(part), k.RoleNames())
		default:
			columns = append(columns, Column{role, strings.TrimSpace(name)})
		}
	}
	return columns, nil
}

// Letter names a column as a spreadsheet does: A for 0, and AA for 26.
func Letter(at int) string {
	if at < 0 {
		return ""
	}
	return Letter(at/26-1) + string(rune('A'+at%26))
}

// atLetter returns the column of a letter among so many, or nowhere.
func atLetter(letter string, width int) int {
	for at := range width {
		if strings.EqualFold(Letter(at), letter) {
			return at
		}
	}
	return nowhere
}

// unclear refuses a sheet for a cause that saying what its columns are would settle.
func unclear(key message.Key, args ...any) error {
	return message.Err("sheet.say-columns", message.Err(key, args...))
}

// Unclear returns the cause of a refusal that asks what the columns are, or nil for any other.
func Unclear(err error) error {
	said, ok := errors.AsType[*message.Error](err)
	if !ok {
		return nil
	}
	for _, cause := range said.Unwrap() {
		if said.Key == "sheet.say-columns" {
			return cause
		} else if cause = Unclear(cause); cause != nil {
			return cause
		}
	}
	return nil
}
