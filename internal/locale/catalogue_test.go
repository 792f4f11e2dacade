package locale_test

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/assets"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
)

var project = os.DirFS("../..")

func catalogue(t *testing.T) map[string]map[locale.Lang]string {
	files, err := fs.Glob(assets.Files, "messages/*.json")
	require.NoError(t, err)
	all := map[string]map[locale.Lang]string{}
	for _, file := range files {
		data, err := assets.Files.ReadFile(file)
		require.NoError(t, err)
		var messages map[string]map[locale.Lang]string
		require.NoError(t, json.Unmarshal(data, &messages), file)
		for id, message := range messages {
			all[strings.TrimSuffix(path.Base(file), ".json")+"."+id] = message
		}
	}
	require.NotEmpty(t, all)
	return all
}

// literals returns the string literals of a Go file.
func literals(t *testing.T, file string) (found []string) {
	source, err := fs.ReadFile(project, file)
	require.NoError(t, err)
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if value, err := strconv.Unquote(literal); kind == token.STRING && err == nil {
			found = append(found, value)
		}
	}
	return found
}

// reasonKeys returns the key of each Reason that the rules declare.
func reasonKeys(t *testing.T) (keys []string) {
	for area, game := range map[string]string{"tichu": "tichu", "bowling": "bowling", "season": "bowling/league"} {
		source, err := fs.ReadFile(project, game+"/refusal.go")
		require.NoError(t, err)
		reasons := regexp.MustCompile(`Reason = "(.+?)"`).FindAllSubmatch(source, -1)
		require.NotEmpty(t, reasons)
		for _, reason := range reasons {
			keys = append(keys, area+"."+string(reason[1]))
		}
	}
	return keys
}

func TestEveryMessageHasBothLanguagesWithTheSameArguments(t *testing.T) {
	slot := regexp.MustCompile(`\{([1-9])(\|[^|{}]*\|[^|{}]*)?\}`)
	for key, message := range catalogue(t) {
		assert.Len(t, message, 2, key)
		arguments := map[locale.Lang][]string{}
		for _, lang := range []locale.Lang{locale.English, locale.Korean} {
			assert.NotEmpty(t, message[lang], "%s in %s", key, lang)
			assert.NotRegexp(t, `[{}]`, slot.ReplaceAllString(message[lang], ""), "%s in %s", key, lang)
			for _, match := range slot.FindAllStringSubmatch(message[lang], -1) {
				arguments[lang] = append(arguments[lang], match[1])
			}
			slices.Sort(arguments[lang])
		}
		assert.Equal(t, slices.Compact(arguments[locale.English]), slices.Compact(arguments[locale.Korean]), key)
	}
}

func TestEveryMessageIsFoundByItsKey(t *testing.T) {
	for key, wordings := range catalogue(t) {
		for lang, want := range wordings {
			assert.Equal(t, want, lang.T(message.Key(key)))
		}
	}
}

func TestEveryKeyAndReasonHasAMessageAndEveryMessageIsUsed(t *testing.T) {
	messages, areas := catalogue(t), map[string]bool{}
	for key := range messages {
		areas[strings.Split(key, ".")[0]] = true
	}
	shape := regexp.MustCompile(`^([a-z]+)\.([a-z0-9]+(?:-[a-z0-9]+)*)$`)
	used := reasonKeys(t)
	require.NoError(t, fs.WalkDir(project, ".", func(file string, entry fs.DirEntry, err error) error {
		if file == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go") {
			for _, literal := range literals(t, file) {
				if parts := shape.FindStringSubmatch(literal); parts != nil && areas[parts[1]] && parts[2] != "json" {
					used = append(used, literal)
				}
			}
		}
		return err
	}))
	for _, key := range used {
		assert.NotNil(t, messages[key], "%s has no message", key)
	}
	for key := range messages {
		assert.True(t, slices.Contains(used, key), "%s is not used", key)
	}
}

func TestEveryHelpPageIsInBothLanguages(t *testing.T) {
	pages, err := fs.Glob(assets.Files, "help/*/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range pages {
		name := strings.TrimSuffix(path.Base(page), ".txt")
		assert.NotEmpty(t, locale.English.Page(name), name)
		assert.Regexp(t, `\p{Hangul}`, locale.Korean.Page(name), name)
	}
}
