package qna

// Reason says which rule a Refusal rests on.
type Reason string

// The reasons, each with the fields of Refusal that it fills.
const (
	NoName      Reason = "no-name"
	NameTooLong Reason = "name-too-long" // Limit
	Empty       Reason = "empty"
	TooLong     Reason = "too-long" // Length, Limit
	NotFound    Reason = "not-found"
	NotAuthor   Reason = "not-author" // Name: the author
	Answered    Reason = "answered"   // Name: who else has answered
)

// Refusal is the error for anything that the rules do not allow.
type Refusal struct {
	Reason        Reason
	Name          string
	Length, Limit int
}

func (r Refusal) Error() string { return "qna: " + string(r.Reason) }
