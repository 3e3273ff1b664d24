#!/usr/bin/env bash
# Lays the unpacked archive into the environment.
set -euo pipefail
home=$PREFIX/share/pcipg
mkdir -p "$home" "$PREFIX/bin"
cp -R bin lib docs README.md CHANGELOG.md "$home"
cp -R share/. "$PREFIX/share"
rm "$home/bin/pcipg.cmd"

# The command uses the environment's Java, whether or not the environment is active.
cat >"$PREFIX/bin/pcipg" <<'END'
#!/bin/sh
self=$(readlink -f -- "$0")
prefix=${self%/*/*}
JAVA_HOME=$prefix/lib/jvm exec "$prefix/share/pcipg/bin/pcipg" "$@"
END
chmod +x "$PREFIX/bin/pcipg"
