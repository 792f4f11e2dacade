package locale

import (
	"errors"
	"io/fs"
	"syscall"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Problem is an error that can be worded in any language.
type Problem struct {
	Key  Key
	Args []any
}

// Err returns a Problem. An argument that is an error is worded in its turn.
func Err(key Key, args ...any) error { return &Problem{key, args} }

func (p *Problem) Error() string { return English.T(p.Key, p.Args...) }

// Unwrap returns the arguments that are errors.
func (p *Problem) Unwrap() []error {
	var causes []error
	for _, arg := range p.Args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Error words any error.
func (l Lang) Error(err error) string {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return l.T(problem.Key, problem.Args...)
	}
	if refusal, ok := errors.AsType[tichu.Refusal](err); ok {
		return l.Error(Seated(refusal, [tichu.Seats]string{"1", "2", "3", "4"}))
	}
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok {
		return l.T(Key("bowling."+refusal.Reason), text.Excerpt(refusal.Text), refusal.Frame, refusal.Standing, refusal.Limit)
	}
	if refusal, ok := errors.AsType[qna.Refusal](err); ok {
		return l.T(Key("qna."+refusal.Reason), refusal.Name, refusal.Length, refusal.Limit)
	}
	if large, ok := errors.AsType[text.TooLargeError](err); ok {
		return l.T("file.too-large", large.Limit/text.MiB)
	}
	return l.systemError(err)
}

func (l Lang) systemError(err error) string {
	for _, known := range []struct {
		cause error
		key   Key
	}{
		{fs.ErrNotExist, "file.missing"},
		{fs.ErrPermission, "file.forbidden"},
		{syscall.ENOSPC, "file.disk-full"},
		{syscall.EDQUOT, "file.disk-full"},
		{syscall.EFBIG, "file.size-capped"},
		{syscall.EROFS, "file.read-only"},
		{syscall.EISDIR, "file.is-folder"},
		{syscall.ENOTDIR, "file.not-folder"},
	} {
		if errors.Is(err, known.cause) {
			return l.T(known.key)
		}
	}
	return text.Safe(err.Error())
}

// InFrame says which frame a refusal of the bowling rules is about, if it names
// one. Any other error, or nil, is returned as it is.
func InFrame(err error) error {
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok && refusal.Frame > 0 {
		return Err("cli.in-frame", refusal.Frame, err)
	}
	return err
}
