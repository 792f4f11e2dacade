# shellcheck shell=bash

# tool NAME VERSION GO_PACKAGE prints the path of a pinned tool, installing it
# first if need be: from conda-forge where micromamba exists, else from source.
tool() {
	local dir="${XDG_CACHE_HOME:-$HOME/.cache}/tichu-bowl-ci/$1-$2"
	if [[ ! -x $dir/bin/$1 ]]; then
		if command -v micromamba >/dev/null; then
			micromamba create -y -q -p "$dir" -c conda-forge "$1=$2" >&2 || return
		else
			GOBIN="$dir/bin" go install "$3@v$2" >&2 || return
		fi
	fi
	echo "$dir/bin/$1"
}

# go_tool is tool for one that conda-forge lacks.
go_tool() {
	local dir="${XDG_CACHE_HOME:-$HOME/.cache}/tichu-bowl-ci/$1-$2"
	if [[ ! -x $dir/bin/$1 ]]; then
		GOBIN="$dir/bin" go install "$3@v$2" >&2 || return
	fi
	echo "$dir/bin/$1"
}
