#!/bin/sh
# Each movie is built at two sizes, and the larger does ten times the work. The target leaves room
# for the processor's caches and for searches by halving; a cost in the square would give 100.
. "$(dirname "$0")/common.sh"

# grow NAME MANIFEST-FUNCTION SIZE END: opening the movie counts too. END is as play_bench takes
# it, or `size` for that many steps.
grow() {
	times=
	for size in $(($3 * 10)) "$3"; do
		$2 $size | pack grown
		figures=$(least 3 "$tools/play_bench" grown.dir 0 "$(echo "$4" | sed "s/size/$size/")")
		! grep . log || exit 1 # A script that fails would do less work.
		times="$times ${figures%% *}"
	done
	row "$1" ms $times 15
}

# lines COUNT AWK-STATEMENTS: runs them with i from 1 to COUNT.
lines() { awk -v count="$1" "BEGIN { for (i = 1; i <= count; i++) { $2 } }"; }

sprites() {
	printf '[movie]\nversion = 850\nsize = 800 600\ntempo = 30\n[shape Ball]\nkind = oval\nsize = 16 16\n'
	script score Mover <<-END
		property spriteNum, hits
		on exitFrame me
		s = sprite(spriteNum)
		s.loc = point((s.locH + spriteNum mod 7 + 1) mod 800, (s.locV + spriteNum mod 5) mod 600)
		if s.intersects(1) or rollOver(spriteNum) then sendSprite(1, #count)
		end
		on count me
		hits = hits + 1
		end
	END
	script score Hold <<-END
		on exitFrame
		sendAllSprites(#count)
		under = the rollOver
		go the frame
		end
	END
	printf '[score]\nscript 1 = Hold\n'
	lines "$1" 'printf "sprite %d 1..2 = Ball at=%d,%d color=%d ink=matte script=Mover\n",
		i, i * 37 % 800, i * 91 % 600, i % 250 + 1'
}

# members COUNT LINGO: runs LINGO once for each member, with its number in i, five times over.
members() {
	printf '[movie]\nversion = 850\n'
	lines "$1" 'print "[shape tile " i "]"'
	script score Search <<-END
		on exitFrame
		repeat with round = 1 to 5
		repeat with i = 1 to $1
		$2
		end repeat
		end repeat
		quit
		end
	END
	printf '[score]\nscript 1 = Search\n'
}
hits() { members "$1" 'if member("Tile " & i).number <> i then put "not found"'; }
misses() { members "$1" 'if the number of member ("tale " & i) > 0 then put "found"'; }
renamed() {
	members "$1" 'name = "new " & random(1000000000)
member(i).name = name
if member(name).number > i then put "not found"'
}
# The first member of a name keeps leaving, so that the next has to be found.
shared_names() {
	members "$1" "member(i).name = \"taken\"
if i > 1 then member(i - 1).name = \"free\"
if member(\"taken\").number > i then put \"not found\"
if the number of member (\"tile \" & i) > 0 then put \"found\""
}

# score FRAMES LINGO: sprites that change in every frame, and a marker and a tempo in every tenth.
score() {
	printf '[movie]\nversion = 850\nsize = 160 120\n[shape Box]\nsize = 8 8\n'
	printf 'on exitFrame\n%s\nend\n' "$2" | script score Jump
	echo '[markers]'
	lines $(($1 / 10)) 'print "m" i " = " i * 10'
	printf '[score]\nscript 1..%d = Jump\n' $(($1 + 1))
	lines $(($1 / 10)) 'frames = (i * 10 - 9) ".." i * 10
		print "tempo " i * 10 " = " 500 + i % 2
		for (c = 1; c <= 4; c++) print "sprite " c " " frames " = Box at=0," c * 20 " to=150," c * 20'
}
in_order() { score "$1" nothing; }
by_number() { score "$1" "go random($1)"; }
by_marker() { score "$1" "go \"M\" & random($(($1 / 10)))"; }
by_neighbour() { score "$1" "if marker(1) > the frame and random(50) > 1 then go next
else go random($1)"; }

heading "Ten times the work" "10 times" once
grow "100 sprites with behaviours, 300 frames" sprites 100 300
grow "3,000 members found by name" hits 3000 quit
grow "3,000 names that no member has" misses 3000 quit
grow "3,000 members renamed and found" renamed 3000 quit
grow "3,000 members that share names" shared_names 3000 quit
grow "3,000 frames in order" in_order 3000 size
grow "3,000 jumps by number" by_number 3000 size
grow "3,000 jumps by marker" by_marker 3000 size
grow "3,000 jumps to the next marker" by_neighbour 3000 size
