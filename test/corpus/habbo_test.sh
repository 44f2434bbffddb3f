#!/bin/sh
# Habbo v7, from its own page to the hotel view, the login form and a refused connection.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

game=$MATINEE_CORPUS/games/habbo-v7/index.htm
input=$MATINEE_SOURCE/test/corpus/habbo.input
"$MATINEE" "$game" --headless --input "$input" --seconds 5.5 --savepath saves --report report.json >output

check_equal "it has no error and lacks nothing" '[[],[]]' "$(jq -c '[.errors, .unsupported]' report.json)"
check_equal "the form shows the name and hides the password" '-- #form "Guest" "***"' "$(grep '#form' output)"
check_equal "OK sends the password, and the client says that it was disconnected" \
	'-- #refused "set" 1' "$(grep '#refused' output)"

# The colours are those of pictures/habbo-v7. The third lies beside the sign's shadow.
check_equal "the sign, the tower, its roof and the form are drawn" \
	"10,10=ffcc00 190,425=fd9800 170,160=bbbbbb 450,400=6794a7" \
	"$(media_tool pixels hotel.png 10,10 190,425 170,160 450,400 | xargs)"

check "it survives being restored" restore_check -r 64 -d 3 -i "$input" "$game" 5.5
