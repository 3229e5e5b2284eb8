#!/bin/sh
# The 2x2x2 cube in the layout of courses. DEPTH applies to dls and ids.
usage="usage: sh run.sh bfs|dls|ids|astar|competition SCRAMBLE [DEPTH], or sh run.sh norm STICKERS"
cube() { "${UNPUZZLE_LAUNCHER:-$(dirname -- "$0")/../../bin/launcher}" --puzzle cube --quiet --format classic "$@"; }

case ${2+$1} in
  bfs | astar) cube --algo "$1" --start "$2" ;;
  dls | ids) cube --algo "$1" --start "$2" --faces all --threads 1 ${3:+--depth "$3"} ;;
  competition) cube --algo auto --start "$2" ;;
  norm)
    facts=$(cube inspect --format json --start "$2") || exit
    normal=$(printf '%s\n' "$facts" | sed -n 's/.*"normal-form":"\([^"]*\)".*/\1/p')
    [ -n "$normal" ] || { echo "error: a cube with an impossible piece has no normal form" >&2; exit 1; }
    cube inspect --start "$normal"
    ;;
  *) echo "$usage" >&2; exit 2 ;;
esac
