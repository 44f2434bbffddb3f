#!/bin/sh
# `matinee lingo --vocabulary`, and calls of the names that it lists as missing.
. "$MATINEE_SOURCE/test/support/tap.sh"

"$MATINEE" lingo --vocabulary | tr '\t' , >names

for line in 'getNetText,function,5-12,works' 'parseString,function,7-12,works' \
	'locZ,property,7-12,works' 'beginSprite,event,6-12,works' 'QUOTE,keyword,2-12,works' \
	'clearCache,function,5-12,does nothing' 'installMenu,function,2-12,works' \
	'newModel,function,8.5-12,missing'; do
	check "it lists $line" grep -q -x "$line" names
done
check_equal "no name is listed twice" "" "$(cut -d , -f 1,2 names | sort -f | uniq -d -i)"

check_equal "a missing function is reported, and the script goes on" \
	'matinee: unsupported command: voiceSpeak,-- <Void>' \
	"$("$MATINEE" lingo --director-version 10 -e 'put voiceSpeak("a")' 2>&1 | paste -s -d , -)"
"$MATINEE" lingo --director-version 8 -e 'voiceSpeak("a")' 2>errors
check "before its version it is a script error" grep -q 'Handler not defined' errors
