#!/bin/sh
# make install, uninstall and dist, and what they hand to the shell, the desktop and Debian.
. "$MATINEE_SOURCE/test/support/tap.sh"

unset MAKEFLAGS MAKELEVEL PREFIX DESTDIR
run_make() { make -s -C "$(dirname "$MATINEE")" "$@"; }
files_in() { (cd "$1" && find . ! -type d | sort | xargs); }
version=$("$MATINEE" --version | cut -d' ' -f2)

staged="$PWD/a root/usr"
check "make install takes DESTDIR and PREFIX" \
	eval '(umask 077 && run_make install DESTDIR="$PWD/a root" PREFIX=/usr)'
check_equal "the installed program finds its sample" 640 \
	"$("$staged/bin/matinee" info sample --json | jq .width)"
check_equal "everyone can read all of it" "" "$(find "$staged" ! -perm -444)"
check_equal "the desktop entry leaves DESTDIR out" "Exec=/usr/bin/matinee %f" \
	"$(grep ^Exec "$staged/share/applications/matinee.desktop")"
check "the manual is there" test -s "$staged/share/doc/matinee/docs/playing.md"

page=$staged/share/man/man1/matinee.1
check_equal "the manual page has each command" "$("$MATINEE" --help | awk '/^  [a-z]/ { print $1 }')" \
	"$(awk '/^\.SS/ { print $3 }' "$page")"
check_equal "and each option with its letter, value and help" \
	'-o, --output FILE The movie to write.' \
	"$(sed -n '/^\.SS.* pack /,/write/p' "$page" | tail -n 2 | sed 's/\\f.//g; s/\\&//g; s/\\//g' | xargs)"

# completed WORD ...: what bash offers for the last word, given stand-ins for bash-completion.
completed() {
	bash -c '. "$0"; line=(matinee "$@")
		_init_completion() { words=("${line[@]}") cword=$((${#line[@]} - 1)) split=false
			cur=${line[cword]} prev=${line[cword - 1]}; }
		_filedir() { COMPREPLY+=("files$1"); }
		_matinee; echo "${COMPREPLY[*]}"' "$staged/share/bash-completion/completions/matinee" "$@"
}
check_equal "bash completes a command" "decompile files" "$(completed deco)"
check_equal "an option of that command" "--bytecode" "$(completed decompile --byt)"
check_equal "one of play when none is named" "--headless" "$(completed game.dir --headl)"
check_equal "and each kind of value" "win mac, files-d, files, " \
	"$(completed --platform ''), $(completed --savepath ''), $(completed --wav ''), $(completed --do '')"
check_equal "AppStream has this version" 1 \
	"$(grep -c "<release version=\"$version\"" "$staged"/share/metainfo/*.xml)"

run_make uninstall DESTDIR="$PWD/a root" PREFIX=/usr
check_equal "make uninstall leaves nothing" "" "$(files_in "a root")$(find "a root" -name '*matinee*')"

mkdir -p "my local/share/matinee/saves"
echo 100 >"my local/share/matinee/saves/score"
run_make install prefix="$PWD/my local"
check_equal "a prefix with a space is quoted for the desktop" "Exec=\"$PWD/my local/bin/matinee\" %f" \
	"$(grep ^Exec "my local/share/applications/matinee.desktop")"
run_make uninstall prefix="$PWD/my local"
check_equal "uninstalling from a home folder removes the caches and keeps the saves" \
	./share/matinee/saves/score "$(files_in "my local")"

run_make dist ARCHIVE="$PWD/first.tar.gz"
(umask 077 && tar -xzmf first.tar.gz --no-same-permissions)
check "the archive configures, and has what the build and the tests need" \
	sh -c "cd matinee-$version && ./configure && make -n test && make -s dist"
check "an archive made from it has the same bytes" cmp first.tar.gz matinee-*/build/*.tar.gz
check "configuring it again in the same way gives make nothing to rebuild" sh -c \
	"cd matinee-$version && touch -t 200001010000 config.mk && ./configure && test config.mk -ot configure"

# A system that has none of the packages, and no npm.
mkdir bare
for tool in cat cut dirname env grep id mv sed cc pkg-config; do ln -s "$(command -v $tool)" bare; done
printf '#!/bin/sh\necho "$@" >"%s/asked"\n' "$PWD" >bare/apt-get
printf '#!/bin/sh\nexec "$@"\n' >bare/sudo
chmod +x bare/apt-get bare/sudo
asked_for() {
	(cd "matinee-$version" && PATH=$PWD/../bare ./configure "$1" >/dev/null 2>&1)
	tr ' ' '\n' <asked | grep -x 'gcc\|fonts-wine\|libsdl2-dev\|jq\|npm' | xargs
}
check_equal "--install-deps asks apt for the tools of the tests too, but not with =play" \
	"gcc libsdl2-dev fonts-wine jq npm, gcc libsdl2-dev fonts-wine" \
	"$(asked_for --install-deps), $(asked_for --install-deps=play)"

debian=$MATINEE_SOURCE/debian
check_equal "the Debian package has this version" "matinee ($version)" \
	"$(head -n 1 "$debian/changelog" | cut -d' ' -f1,2)"
dev_packages() { grep -o '[a-z0-9]*-dev\>' "$1" | grep -v libc6 | sort -u; }
check_equal "and builds with the libraries that configure asks for" \
	"$(dev_packages "$MATINEE_SOURCE/configure")" "$(dev_packages "$debian/control")"
