#!/bin/sh
# `matinee info` against what another decompiler found in each file of the corpus.
. "$MATINEE_SOURCE/test/support/tap.sh"
need_corpus

tail -n +2 "$MATINEE_CORPUS/FACTS.tsv" >facts.tsv
cut -f 1 facts.tsv | while IFS= read -r file; do
	"$MATINEE" info --json "$MATINEE_CORPUS/$file" 2>>complaints || echo '{}'
done | jq -r '[.director_version, .handlers] | @tsv' >found.tsv
cut -f 1 facts.tsv | paste - found.tsv >ours.tsv
check "every version and count of handlers agrees" diff facts.tsv ours.tsv
check_equal "nothing is called damaged" "" "$(cat complaints)"

field() {
	"$MATINEE" info --json "$MATINEE_CORPUS/$1" | jq -c "$2"
}

check_equal "a folder starts at the movie named like it" '["MYLK.DXR",480,360,true,"SHARED.DXR"]' \
	"$(field games/mylk '[.file, .width, .height, .protected, .shared_cast]')"
check_equal "casts are listed in order" '["Internal","Graphics","os.cst","Scripts"]' \
	"$(field games/invaders/Invaders.dir '[.casts[].name]')"
check_equal "a Director 3 movie's scripts are not among its members" '[310,"mac",2,8,2]' \
	"$(field director-tests/D3-mac/palette2 '[.director_version, .platform, .frames, .members, .handlers]')"
