#!/bin/sh
# Text members as Director saved them. Each cast's name says what its member has.
. "$MATINEE_SOURCE/test/support/tap.sh"
need_corpus

cp "$MATINEE_CORPUS"/members/d10/Texts_Fields/*.cst .
mkdir source
cat >source/movie.ini <<'END'
[movie]
version = 1000

[script Main]
lingo = on show name, properties
lingo =   castLib(1).fileName = name & ".cst"
lingo =   global m
lingo =   repeat with i = 20 down to 1
lingo =     if member(i).type <> #empty then m = member(i)
lingo =   end repeat
lingo =   put value(properties)
lingo = end
END
"$MATINEE" pack source -o main.dir

ask() {
	"$MATINEE" "$1" --headless --frames 1 --savepath saves --do "$2" 2>&1 | sed 's/^-- //'
}

# has CAST EXPRESSIONS VALUES
has() {
	check_equal "$1" "[$3]" "$(ask main.dir "show \"$1\", \"[$2]\"")"
}

has Text_Hallo 'm.text, m.font, m.fontSize, m.fontStyle, m.color, m.alignment, m.width' \
	'"Hallo", "Arcade *", 24, [#bold], color( 255, 0, 0 ), #center, 178'
has Text_Hallo 'm.editable, m.autoTab, m.wordWrap, m.missingFonts' '0, 0, 1, ["Arcade *"]'
has Text_Hallo_editable_true 'm.editable' 1
has Text_Hallo_tab_true 'm.autoTab' 1
has Text_Hallo_wrap_off 'm.wordWrap' 0
has Text_Hallo_fontsize14 'm.fontSize, m.height' '14, 16'
has Text_Hallo_font_Vivaldi 'm.font' '"Vivaldi"'
has Text_Hallo_letterSpace_6 'm.charSpacing' 6
has Text_Hallo_textAlignRight 'm.alignment' '#right'
has Text_Hallo_subscript 'm.fontStyle, m.height' '[#subscript], 31'
has Text_Hallo_text_transform_all_on 'm.fontStyle' \
	'[#bold, #italic, #underline, #strikeout, #superscript, #subscript]'
has Text_Hallo_2line_linespace_16 'm.fixedLineSpace, m.height' '16, 32'
has Text_Hallo_margin_spacing_FirstInd \
	'm.leftIndent, m.rightIndent, m.firstIndent, m.topSpacing, m.bottomSpacing' '36, 43, 21, 13, 9'
has Text_Multi_Line_Multi_Style 'm.line[2].font, m.line[2].fontStyle, m.line[3].fixedLineSpace' \
	'"Tahoma", [#bold, #italic, #underline], 39'
has Field_Hallo_align_right 'm.type, m.text, m.alignment' '#field, "Hallo", "right"'
has Field_Hallo_fontsize_24 'm.fontSize' 24
has Field_Hallo_italic 'm.fontStyle' '"italic"'

check_equal "rich text has its text, and the size of its picture" '["Original Text", 360, 16]' \
	"$(ask "$MATINEE_CORPUS/director-tests/saving/text_d5_win.dir" \
		'put [the text of member 3, the width of member 3, the height of member 3]')"
