# shellcheck shell=bash
# What the checks share: installing what a bare Debian machine lacks.

need_packages() {
  # dpkg also knows of a package that was removed and left its settings.
  (($(dpkg -s "$@" 2>/dev/null | grep -c '^Status: install ok installed') == $#)) && return
  apt-get update -qq && apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Debian's own Node.js is older than the checks need.
need_node() {
  node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' 2>/dev/null && return
  echo 'These checks need Node.js 26 or later.' >&2
  exit 1
}

# Runs the ignored tests whose names have this in them, and fails unless there are so many. The whole workspace is
# named, so that the build of its tests serves here too.
ignored_tests() {
  local output
  output=$(cargo test --quiet --workspace --test it -- --ignored "$2" 2>&1) || { echo "$output" >&2; return 1; }
  local passed=$(($(grep -oP 'ok\. \K\d+' <<<"$output" | paste -sd+)))
  ((passed == $1)) || { echo "$passed tests match $2, and $1 should" >&2; return 1; }
}
