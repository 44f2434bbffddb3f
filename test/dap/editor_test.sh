#!/bin/sh
# "matinee dap" as Microsoft's own client drives it, and the extension for VS Code.
. "$MATINEE_SOURCE/test/debug/common.sh"

export NODE_PATH="${MATINEE%/*}/build/test/dap/node_modules"
if ! command -v node >/dev/null || [ ! -f "$NODE_PATH/.package-lock.json" ]; then
	[ -n "${MATINEE_NEEDS_NODE:-}" ] || skip_all "no Node, or npm failed: see build/test/dap/npm.log"
	check "Node and the npm packages are there" sh -c 'cat "${NODE_PATH%/*}/npm.log"; false'
	exit
fi
exec node "$MATINEE_SOURCE/test/dap/main.js"
