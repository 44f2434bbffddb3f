#!/bin/sh
# How fast real games play without devices, and whether an hour of them takes more memory than its
# first third. By then the ten minutes that can be rewound have long been full.
. "$(dirname "$0")/common.sh"

# speed NAME GAME FROM TO [INPUT]
speed() {
	name=$1
	shift
	figures=$(least 3 "$tools/play_bench" "$@")
	set -- $figures
	awk -v name="$name" -v ms="$2" -v times="$3" -v share="$4" -v changes="$5" 'BEGIN {
		printf "  %s: %s ms a step; %d steps change the picture\n", name, ms, changes
		printf "    %d times real time, target at least 100%s\n", times, (times < 100 ? "  MISSED" : "")
		printf "    the longest step takes %s of its period, target at most 1%s\n", share,
			(share > 1 ? "  MISSED" : "") }'
}

# hour NAME GAME: with the input script on standard input.
hour() {
	cat >hour.input
	figures=$(least 1 "$tools/play_bench" --rewind "$2" 1200s 3600s hour.input)
	set -- "$1" $figures
	row "$1" "peak MB" "$8" "$7" 1.05
}

# repeated MS: the input script on standard input, over and over at this interval for an hour.
repeated() {
	awk -v period="$1" '/^[0-9]/ { time[++count] = $1; $1 = ""; event[count] = $0 }
		END { for (start = 0; start < 3600000; start += period)
			for (i = 1; i <= count; i++) print start + time[i] event[i] }'
}

echo "Games without devices, with every step drawn and all sound mixed"
sed '/^13800/,$d; /screenshot/d' "$source/test/corpus/junkbot.input" >level.input
if in_corpus games/junkbot; then
	speed "Junkbot in a level" "$corpus/games/junkbot" 13s 73s level.input
fi
if in_corpus games/habbo-v7; then
	speed "Habbo's hotel view" "$corpus/games/habbo-v7/index.htm" 5s 65s
fi

heading "An hour of play, with rewind" "60 min" "20 min"
repeated 120000 <"$source/test/sample/playthrough.input" | hour "the sample, played over and over" "$sample"
if in_corpus games/junkbot; then
	hour "Junkbot in a level" "$corpus/games/junkbot" <level.input
fi
if in_corpus games/mylk; then
	ls "$corpus/games/mylk" | awk '/\.DXR$/ && !/SHARED/ { print ++n * 5000, "do go movie \"" $0 "\"" }' |
		repeated 40000 | hour "MYLK, another movie every 5 s" "$corpus/games/mylk"
fi
