# Sourced by shell tests in a real window, in place of tap.sh. It runs them again under Xvfb.
if [ -z "${MATINEE_HAS_DISPLAY:-}" ] && command -v xvfb-run >/dev/null; then
	# A server that resets when xdotool leaves would drop a player that is just connecting.
	MATINEE_HAS_DISPLAY=yes exec xvfb-run -a -s '-noreset -screen 0 800x600x24' "$0"
fi
grep -q '^USE_SDL := yes' config.mk && has_sdl=yes
. "$MATINEE_SOURCE/test/support/tap.sh"
[ -n "${has_sdl:-}" ] || skip_all "built without SDL"
[ -n "${MATINEE_HAS_DISPLAY:-}" ] && command -v xdotool >/dev/null || skip_all "no Xvfb or xdotool"

export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software
export SDL_FRAMEBUFFER_ACCELERATION=0
# Leaks inside the X libraries are not ours to mend.
export ASAN_OPTIONS=detect_leaks=0

# await COMMAND ...: until it succeeds, or the process $player has ended.
await() {
	until "$@" 2>/dev/null; do
		kill -0 $player 2>/dev/null || return 1
		sleep 0.1
	done
}
