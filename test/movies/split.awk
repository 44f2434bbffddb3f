# Splits a .movie file (see README.md) into the files of its sections, under the current folder.
# Prints a line for each section: its kind, its file and its name.

function finish_play() {
	if (kind == "play")
		print (end_ms != "" ? end_ms : last_ms + 250) / 1000 >(file ".seconds")
}

function begin_section(    parts, i) {
	finish_play()
	kind = $2
	file = "section-" NR
	last_ms = 0
	end_ms = ""
	for (i = split(kind == "play" ? "input expected errors settings probes" : "source", parts); i; i--)
		printf "" >(file "." parts[i])
	sub(/^== [a-z]+ /, "")
	print kind, file, $0
}

function rest() {
	return substr($0, length($1) + 2)
}

/^== / { begin_section(); next }
kind == "" { next }
kind == "movie" && /^[ \t]+[^ \t]/ { $0 = "lingo = " $0 }
kind != "play" { print >(file ".source"); next }

$1 ~ /^[0-9]/ { last_ms = $1 }
$1 == "--" { print >(file ".expected"); next }
$1 == "error" { print rest() >(file ".errors"); next }
$1 == "set" { print $2 "=" $3 >(file ".settings"); next }
$1 == "report" { print "0", $0 >(file ".probes"); next }
$2 == "end" { end_ms = $1; next }
$2 == "pixels" { print $1, "screenshot", file "-" $1 ".png" >(file ".input") }
$2 == "pixels" || $2 == "level" || $2 == "cursor" { print >(file ".probes"); next }
{ print >(file ".input") }

END { finish_play() }
