#!/bin/sh
# The machine as a game meets it on a disc image: volume names, CD audio, the printer and dialogs.
. "$MATINEE_SOURCE/test/support/movies.sh"
. "$MATINEE_SOURCE/test/support/games.sh"

mkdir movie-source
printf 'rr\nbb\n' | media_tool png >movie-source/flag.png
movie_lines='version = 850
size = 200 100
tempo = 10
[bitmap Flag]
file = flag.png
depth = 32'
score_lines='sprite 1 2 = Flag at=100,50'
movie disc/MAIN.DIR 'on canOpen mode, name' 'file = FileIO(#mNew, mode, name)' \
	'if not objectP(file) then return 0' 'if mode contains "write" then file.mWriteString("saved")' \
	'return 1' end 'on ask question' 'mci question' 'return the result' end
echo one >disc/CHECK.TXT

# play GAME OPTION ...: plays the input script on standard input, and prints what the game does.
play() {
	cat >input.txt
	"$MATINEE" "$@" --headless --input input.txt --seconds 3 --savepath saves 2>errors.txt
}

check_equal "printing writes a page for each frame and each page of a document" '-- "2,0,20"' "$(play disc <<'END'
0 do printFrom 2
0 do doc = new(xtra "PrintOMatic")
0 do doc.setColor(0, 255, 0)
0 do doc.drawRect(rect(100, 100, 120, 120), TRUE)
0 do doc.drawPicture(member "Flag", rect(200, 0, 300, 200))
0 do doc.newFrame(rect(0, 0, 100, 30), FALSE)
0 do doc.append("Text", member "Flag")
0 do put doc.getInsertionPoint()
0 do print doc
END
)"
page() { number=$1 && shift && media_tool pixels "saves/Printed page 00$number.png" "$@" | paste -s -d ' '; }
check_equal "a frame that the playhead is not in is printed" "272,162=ff0000 272,182=0000ff" "$(page 1 272,162 272,182)"
check_equal "shapes and fitted pictures are placed from the margins" \
	"290,290=00ff00 660,80=ff0000 660,260=0000ff 660,280=ffffff" "$(page 2 290,290 660,80 660,260 660,280)"
check_equal "what overflows a frame goes on another page" "80,80=ff0000" "$(page 3 80,80)"

printf '0 do canOpen("?write", "")\n100 type Mine\n600 key return\n' | play disc --record run.recording
check_equal "an input script answers a dialog" saved "$(cat saves/Mine)"
check "its recording replays" "$MATINEE" disc --headless --replay run.recording --savepath saves
printf '0 do canOpen("?write", "")\n100 click 1 1\n' | play disc
check_equal "a dialog that the script leaves open answers itself" saved "$(cat "saves/Saved game")"
traced_dialog() { play disc --trace 'canOpen("?write", "")' "$@" </dev/null | sed -n '2s/.*,//p'; }
check_equal "a traced expression waits at a dialog as the game would" "1," \
	"$(traced_dialog --frames 1),$(traced_dialog --frames 1 --dialogs-until 60)"

# A resource fork with one 'XCOD', named Talk: its header, its data, and the map.
{
	printf '\0\0\0\20\0\0\0\45\0\0\0\25\0\0\0\67' && printf '\0\0\0\21\6I mNew\11S mVoices'
	head -c 24 /dev/zero && printf '\0\34\0\62\0\0XCOD\0\0\0\12\0\1' && head -c 10 /dev/zero
	printf '\4Talk'
} >disc/MAIN.DIR.rsrc
check_equal "an XObject in the movie's resource fork is open from the start" '-- ""' \
	"$(printf '0 do t = Talk(#mNew)\n0 do put t(#mVoices)\n' | play disc)"
rm disc/MAIN.DIR.rsrc

command -v genisoimage >/dev/null || skip_all "no genisoimage"
genisoimage -quiet -V QUEST -o quest.iso disc
check_equal "the CD has the image's name, and the game saves beside itself" '-- ["QUEST", 1, 0, 1]' "$(play quest.iso <<'END'
0 do put [baDiskInfo("D", "name"), canOpen("read", "D:\CHECK.TXT"), canOpen("write", "D:\A"), canOpen("write", the pathName & "A")]
END
)"

check_equal "a game that runs from the CD cannot" '-- ["D:\", 0, 1]' "$(play quest.iso --run-from-cd <<'END'
0 do put [the pathName, canOpen("write", "B"), canOpen("write", "C:\B")]
END
)"

genisoimage -quiet -hfs -hfs-volid "The Quest" -o hybrid.iso disc
check_equal "a Macintosh disc is known by its name and no other" '-- [["HD", "The Quest"], 1, 0, 0]' "$(play hybrid.iso --platform mac <<'END'
0 do put [DrivesToList(), canOpen("read", "The Quest:CHECK.TXT"), canOpen("read", "Other:CHECK.TXT"), canOpen("write", "The Quest:A")]
END
)"

# Two tracks of a second each, whose bytes are all 16 or all 32: levels of 4112 and 8224.
head -c 176400 /dev/zero | tr '\0' '\20' >2.bin
head -c 176400 /dev/zero | tr '\0' '\40' >3.bin
cat >quest.cue <<'END'
FILE "quest.iso" BINARY
  TRACK 01 MODE1/2048
    INDEX 01 00:00:00
FILE "2.bin" BINARY
  TRACK 02 AUDIO
    INDEX 01 00:00:00
FILE "3.bin" BINARY
  TRACK 03 AUDIO
    INDEX 01 00:00:00
END
levels() { for ms; do od -A n -t d2 -N 2 -j $((44 + ms * 441 / 10 * 4)) sound.wav; done | xargs; }

check_equal "MCI tells of the tracks, and of where it is" '-- ["3", "00:01:00", "playing", "02:00:00:37"]
-- "stopped"' "$(play quest.cue --wav sound.wav <<'END'
0 do mci "open cdaudio alias cd"
0 do mci "set cd time format tmsf"
0 do mci "play cd from 2 to 3:00:00:30"
500 do put [ask("status cd number of tracks"), ask("status cd length track 3"), ask("status cd mode"), ask("status cd position")]
1500 do put ask("status cd mode")
END
)"
check_equal "it plays from one track into the next, and stops" "4112 8224 0" "$(levels 900 1100 1450)"
check "a state that is saved meanwhile goes on with the sound" restore_check -i input.txt quest.cue 2

check_equal "AppleAudioCD pauses, and AppleCD plays a segment" '-- ["Audio pause in operation", 3]
-- 1
-- 0' "$(play quest.cue --wav sound.wav <<'END'
0 do openXLib "CD-ROM XObj"
0 do cd = AppleAudioCD(#mNew)
0 do cd(#mPlayTrack, 3)
200 do cd(#mPause)
300 do put [cd(#mStatus), cd(#mCurrentTrack)]
400 do cd(#mContinue)
1500 do openXLib "AppleCD XObj"
1500 do cd = AppleCD(#mNew)
1500 do cd(#mSetInPoint, cd(#mGetFirstFrame, 2))
1500 do cd(#mSetDuration, 15)
1500 do cd(#mPlaySegment)
1600 do put cd(#mService)
1800 do put cd(#mService)
END
)"
check_equal "both are heard" "8224 0 8224 0 4112 0" "$(levels 100 300 1150 1250 1600 1750)"
