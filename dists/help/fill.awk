# Copies a template, with the program's commands and options in place of the line @COMMANDS@.
# Variables: program, format (1, bash, zsh or fish), version and date.

# Reads "  -o, --output FILE   The movie to write". Two spaces follow an option without a value.
function take_option(line) {
	sub(/^ +/, "", line)
	letter = line ~ /^-[^-],/ ? substr(line, 2, 1) : ""
	sub(/^(-[^-], )?--/, "", line)
	name = line
	sub(/ .*/, "", name)
	line = substr(line, length(name) + 2)
	value = line
	sub(/ .*/, "", value)
	help = substr(line, length(value) + 1)
	sub(/^ +/, "", help)
}

# What completes a value: "files", "folders", "win mac" for "win|mac", or nothing.
function completion(value) {
	if (value ~ /^(FILE|PATH)/)
		return "files"
	if (value ~ /^(DIR|FOLDER)$/)
		return "folders"
	return gsub(/\|/, " ", value) ? value : ""
}

function roff(text) {
	gsub(/\\/, "&e", text)
	gsub(/-/, "\\-", text)
	gsub(/"/, "\\(dq", text)
	return "\\&" text
}

# All three shells read this.
function quoted(text) {
	gsub(/'/, "'\"'\"'", text)
	return "'" text "'"
}

function zsh_escaped(text) {
	gsub(/\[|\]|:|\\/, "\\\\&", text)
	return text
}

function print_command(usage) {
	if (format == "1")
		printf ".SS %s\n%s.\n", roff(usage), roff(summary)
	else if (format == "bash")
		printf "\t\t%s\n", quoted(command)
	else if (format == "zsh")
		printf "summaries+=(%s)\n", quoted(command ":" summary)
	else
		printf "__matinee_command %s %s\n", command, quoted(summary)
}

function print_roff_option() {
	if (name == "help")
		return
	# A command that takes all of play's options would repeat pages of them.
	if (command != "play" && whole_of_play && (name, help) in of_play)
		return
	printf ".TP\n%s\\fB%s\\fR%s\n%s.\n", letter != "" ? "\\fB\\-" letter "\\fR, " : "",
	       roff("--" name), value != "" ? " \\fI" roff(value) "\\fR" : "", roff(help)
}

function print_zsh_option(spelling, takes,    action) {
	action = takes == "files" ? "_files" : takes == "folders" ? "_files -/" : \
	         takes != "" ? "(" takes ")" : " "
	printf "specifications[%s]+=%s$'\\n'\n", command, quoted("*" spelling "[" zsh_escaped(help) "]" \
	       (value != "" ? ":" zsh_escaped(value) ":" action : ""))
}

function print_fish_option(takes,    action) {
	action = takes == "files" ? " -r -F" : takes == "folders" ? " -xa '(__fish_complete_directories)'" : \
	         value != "" ? " -xa " quoted(takes) : ""
	printf "complete -c matinee -n '__matinee_runs %s' -l %s%s%s -d %s\n", command, name,
	       letter != "" ? " -s " letter : "", action, quoted(help)
}

function print_option(    takes) {
	takes = completion(value)
	if (format == "1") {
		print_roff_option()
	} else if (format == "bash") {
		takes = value == "" ? "" : " " (takes != "" ? takes : "text")
		printf "\t\t%s\n", quoted(command " --" name takes)
		if (letter != "")
			printf "\t\t%s\n", quoted(command " -" letter takes)
	} else if (format == "zsh") {
		print_zsh_option("--" name (value != "" ? "=" : ""), takes)
		if (letter != "")
			print_zsh_option("-" letter (value != "" ? "+" : ""), takes)
	} else {
		print_fish_option(takes)
	}
}

function describe_command(    run, line, usage, options, count, shared, i) {
	run = program " " command " --help"
	while ((run | getline line) > 0) {
		if (sub(/^Usage: /, "", line))
			usage = line
		else if (line ~ /^  -/)
			options[++count] = line
	}
	close(run)
	for (i = 1; i <= count; i++) {
		take_option(options[i])
		if (command == "play")
			of_play[name, help] = ++play_count
		else
			shared += (name, help) in of_play
	}
	whole_of_play = shared == play_count
	print_command(usage)
	if (format == "1" && whole_of_play)
		print "It also takes the options of\n.BR play ."
	for (i = 1; i <= count; i++) {
		take_option(options[i])
		print_option()
	}
}

function describe_commands(    run, line) {
	run = program " --help"
	while ((run | getline line) > 0) {
		if (!match(line, /^  [a-z]+ +/))
			continue
		summary = substr(line, RLENGTH + 1)
		command = substr(line, 1, RLENGTH)
		gsub(/ /, "", command)
		describe_command()
	}
	close(run)
	if (!play_count) {
		print "fill.awk: cannot read the output of " run | "cat >&2"
		exit 1
	}
}

$0 == "@COMMANDS@" {
	describe_commands()
	next
}

{
	gsub(/@VERSION@/, version)
	gsub(/@DATE@/, date)
	print
}
