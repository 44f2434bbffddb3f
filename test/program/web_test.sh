#!/bin/sh
# Playing from web pages and from mirrors of web sites.
. "$MATINEE_SOURCE/test/support/games.sh"

game=mirror/www.example.com/games
mkdir -p mirror/cdn.example.org mirror/private
movie_lines='version = 850'
movie $game/main.dir
echo '<embed src="main.dir" sw1="page" sw2="page">' >$game/play.html
echo >mirror/cdn.example.org/level.txt
echo >mirror/private/diary.txt

# Takes the expected value, an expression, and the arguments to play with.
gives() {
	expected=$1 expression=$2
	shift 2
	tap_same "-- $expected" "$("$MATINEE" --headless --savepath saves \
		--frames 4 --do "put $expression" "$@")"
}

parameters='[externalParamValue("sw1"), externalParamValue("sw2"), the moviePath]'
check "--param replaces a page's own" gives '["page", "a b", "http://www.example.com/games/"]' \
	"$parameters" $game/play.html --param 'sw2=a b'
check "a mirror starts at its only page" gives '["page", "page", "http://www.example.com/games/"]' \
	"$parameters" mirror
check "or where --base-url leads" gives '[<Void>, <Void>, "http://example.com/games/"]' \
	"$parameters" mirror --base-url http://example.com/games/main.dcr
check "a game in a mirror sees its other hosts, and nothing else" gives '["Complete", "NoInformation"]' \
	'[getStreamStatus("http://cdn.example.org/level.txt").state, getStreamStatus("../../private/diary.txt").state]' \
	$game/main.dir

"$MATINEE" $game/main.dir --headless --savepath saves --frames 2 \
	--param 'sw1=a b' --param sw2= --base-url http://example.net/x --save-state state --record recording
check "a state keeps the parameters and the URL" gives '["a b", "", "http://example.net/x/"]' \
	"$parameters" $game/main.dir --load-state state
check "a recording has them too" tap_same 'base-url http://example.net/x,param sw1=a%20b,param sw2=' \
	"$(grep -E '^(param|base-url) ' recording | paste -s -d , -)"
