package locale

import (
	"errors"
	"io/fs"
	"syscall"

	"tichu-bowl/bowling"
	"tichu-bowl/bowling/league"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/qna"
	"tichu-bowl/internal/refusal"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
)

// Error words any error.
func (l Lang) Error(err error) string {
	if problem, ok := errors.AsType[*message.Error](err); ok {
		return l.Say(problem.Message)
	}
	if _, ok := errors.AsType[tichu.Refusal](err); ok {
		return l.Error(refusal.Named(err, [tichu.Seats]string{"1", "2", "3", "4"}))
	}
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok {
		return l.T(message.Key("bowling."+refusal.Reason), text.Excerpt(refusal.Text), refusal.Frame, refusal.Standing, refusal.Limit)
	}
	if refusal, ok := errors.AsType[league.Refusal](err); ok {
		return l.T(message.Key("season."+refusal.Reason), text.Excerpt(refusal.Text), refusal.Low, refusal.High)
	}
	if refusal, ok := errors.AsType[qna.Refusal](err); ok {
		return l.T(message.Key("qna."+refusal.Reason), refusal.Name, refusal.Length, refusal.Limit)
	}
	if large, ok := errors.AsType[text.TooLargeError](err); ok {
		return l.T("file.too-large", large.Limit/text.MiB)
	}
	if fault, ok := errors.AsType[text.UndecodedError](err); ok {
		return l.T("file.line", fault.Line, message.Key("file.not-utf8"))
	}
	return l.systemError(err)
}

func (l Lang) systemError(err error) string {
	for _, known := range []struct {
		cause error
		key   message.Key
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
