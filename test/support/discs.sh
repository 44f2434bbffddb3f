# Sourced by shell tests that make archives and disc images, in place of tap.sh.
. "$MATINEE_SOURCE/test/support/tap.sh"

for tool in genisoimage hformat zip 7z; do
	command -v $tool >/dev/null || skip_all "no $tool"
done
export HOME="$PWD" # hfsutils keeps its current volume there.

raw_tool() { "${MATINEE%/*}/build/test/discs/raw_tool" "$@"; }

# make_cue NAME MODE IMAGE: NAME.bin and NAME.cue, with one raw data track.
make_cue() {
	raw_tool "$2" <"$3" >"$1.bin"
	printf 'FILE "%s.bin" BINARY\r\n  TRACK 01 MODE%s/2352\r\n    INDEX 01 00:00:00\r\n' \
		"${1##*/}" "$2" >"$1.cue"
}

# new_hfs IMAGE KIB NAME: an empty volume, which hfsutils' commands then work on.
new_hfs() {
	dd if=/dev/zero of="$1" bs=1024 count=0 seek="$2" 2>/dev/null
	hformat -l "$3" "$1" >/dev/null
}

# make_all FOLDER: its files as FOLDER.zip, .7z, .iso, .cue and .hfs.
make_all() {
	zip -q -1 -r "$1.zip" "$1"
	7z a -mx1 "$1.7z" "$1" >/dev/null
	genisoimage -quiet -J -o "$1.iso" "$1"
	make_cue "$1" 1 "$1.iso"
	new_hfs "$1.hfs" $(($(du -sk "$1" | cut -f 1) + 1024)) "Some Disc"
	hcopy -r "$1"/* :
}

# frames_of GAME OPTION ...: the run's movies and frames, step by step, and every picture.
frames_of() {
	rm -f run.recording
	"$MATINEE" "$@" --headless --record run.recording --trace 'the frame' --trace-file run.csv >/dev/null &&
		{ cut -d , -f 1,2,4 run.csv && grep '^[0-9]' run.recording; } | cksum
}

# bytes NUMBER ...: each as four bytes, the highest first.
bytes() {
	for number; do
		printf "$(printf '\\%03o' $((number >> 24 & 255)) $((number >> 16 & 255)) \
			$((number >> 8 & 255)) $((number & 255)))"
	done
}
