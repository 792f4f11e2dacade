package locale

import (
	"errors"
	"io/fs"
	"reflect"
	"runtime"
	"slices"
	"syscall"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Error words any error.
func (l Lang) Error(err error) string {
	if problem, ok := errors.AsType[*message.Error](err); ok {
		return l.Say(problem.Message)
	}
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if word, known := wordings[reflect.TypeOf(cause)]; known {
			return word(l, cause)
		}
	}
	if large, ok := errors.AsType[text.TooLargeError](err); ok {
		return l.T("file.too-large", large.Limit/text.MiB)
	}
	if fault, ok := errors.AsType[text.UndecodedError](err); ok {
		return l.T("file.line", fault.Line, message.Key("file.not-utf8"))
	}
	if unknown, ok := errors.AsType[text.UnknownEncodingError](err); ok {
		return l.T("file.unknown-encoding", text.Excerpt(unknown.Name))
	}
	return l.systemError(err, runtime.GOOS)
}

type cause struct {
	err error
	key message.Key
}

var causes = []cause{
	{fs.ErrNotExist, "file.missing"},
	{fs.ErrPermission, "file.forbidden"},
	{syscall.ENOSPC, "file.disk-full"},
	{syscall.EDQUOT, "file.disk-full"},
	{syscall.EFBIG, "file.size-capped"},
	{syscall.EROFS, "file.read-only"},
	{syscall.EISDIR, "file.is-folder"},
	{syscall.ENOTDIR, "file.not-folder"},
}

// windowsCauses go by number, since Windows never returns the names above.
var windowsCauses = []cause{
	{syscall.Errno(5), "file.forbidden-or-open"}, // ERROR_ACCESS_DENIED, also for renaming over an open file
	{syscall.Errno(19), "file.read-only"},        // ERROR_WRITE_PROTECT
	{syscall.Errno(32), "file.open-elsewhere"},   // ERROR_SHARING_VIOLATION
	{syscall.Errno(33), "file.open-elsewhere"},   // ERROR_LOCK_VIOLATION
	{syscall.Errno(39), "file.disk-full"},        // ERROR_HANDLE_DISK_FULL
	{syscall.Errno(112), "file.disk-full"},       // ERROR_DISK_FULL
	{syscall.Errno(123), "file.missing"},         // ERROR_INVALID_NAME, as for a wildcard that matches nothing
	{syscall.Errno(1295), "file.disk-full"},      // ERROR_DISK_QUOTA_EXCEEDED
}

func (l Lang) systemError(err error, system string) string {
	known := causes
	if system == "windows" {
		known = slices.Concat(windowsCauses, causes)
	}
	for _, cause := range known {
		if errors.Is(err, cause.err) {
			return l.T(cause.key)
		}
	}
	return text.Safe(err.Error())
}
