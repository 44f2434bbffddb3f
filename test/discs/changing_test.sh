#!/bin/sh
# A game on two discs.
. "$MATINEE_SOURCE/test/support/discs.sh"
. "$MATINEE_SOURCE/test/support/games.sh"

movie one/START.DIR 'on fetch name' 'set file = FileIO(mNew, "read", name)' \
	'set contents = file(mReadFile)' 'file(mDispose)' 'return contents' end
movie two/START.DIR 'on fetch name' 'return "from two"' end
cp one/START.DIR two/OTHER.DIR
printf first >one/DISC.TXT
printf second >two/disc.txt
printf more >two/MORE.TXT
genisoimage -quiet -o one.iso one
zip -q -r two.zip two

cat >input <<'END'
100 do put fetch("disc.txt") && fetch("more.txt")
300 disc 2
500 do put fetch("disc.txt")
END
both='-- "first more"
-- "second"'
check_equal "all discs are searched, the one in the drive first" "$both" \
	"$("$MATINEE" one.iso two.zip --headless --input input --seconds 1 --record run --save-state state)"
check_equal "a recording changes it too" "$both" "$("$MATINEE" one.iso two.zip --headless --replay run)"
check_equal "a state keeps it, and the first disc's movie" '-- "second"' \
	"$("$MATINEE" one.iso two.zip --headless --load-state state --seconds 2 --do 'put fetch("disc.txt")')"

printf '100 disc 2\n300 do go to movie "other"\n500 do go to movie "start"\n700 disc 1\n' >there_and_back
"$MATINEE" one.iso two.zip --headless --input there_and_back --seconds 1 --save-state state
check_equal "or the second's" '-- "from two"' \
	"$("$MATINEE" one.iso two.zip --headless --load-state state --seconds 2 --do 'put fetch("disc.txt")')"

genisoimage -quiet -o two.iso two && zip -q set.zip two.iso one.iso
check_equal "an archive's images are the discs, by name" "$both" \
	"$("$MATINEE" set.zip --headless --input input --seconds 1)"

check_equal "a disc that was not given is refused" \
	"matinee: the input asks for disc 2; name all the game's discs, in order" \
	"$("$MATINEE" one.iso --headless --input input --seconds 1 2>&1)"
