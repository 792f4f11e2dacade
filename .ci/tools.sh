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

# npm_tools PACKAGE@VERSION... prints the node_modules folder that has them,
# installing them first if need be.
npm_tools() {
	local dir
	dir="${XDG_CACHE_HOME:-$HOME/.cache}/tichu-bowl-ci/npm-$(cksum <<<"$*" | cut -d' ' -f1)"
	if [[ ! -e $dir/installed ]]; then
		npm install --prefix "$dir" --ignore-scripts --no-audit --no-fund "$@" >&2 || return
		touch "$dir/installed"
	fi
	echo "$dir/node_modules"
}

# need NAME installs Debian's package of that name, unless the command is there.
need() {
	command -v "$1" >/dev/null && return
	local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
	((EUID == 0)) || apt=(sudo "${apt[@]}")
	"${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "$1"
}
