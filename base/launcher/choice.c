#include "base/launcher/choice.h"

#include <stdio.h>

Choice choice_new(const char *target, const char *path, const char *start_file) {
	Choice choice = { target ? memory_copy_text(target) : NULL, .path = memory_copy_text(path) };
	snprintf(choice.start_file.text, sizeof choice.start_file.text, "%s",
	         start_file ? start_file : "");
	return choice;
}

void choice_free(Choice *choice) {
	free(choice->target);
	free(choice->path);
	path_list_free(&choice->later_discs);
	*choice = (Choice){ 0 };
}

PlaySettings choice_settings(const Choice *choice, const char *config_path) {
	return (PlaySettings){ .game_path = choice->path,
		                   .config_path = config_path,
		                   .setup.start_file = choice->start_file,
		                   .later_discs = text_list_of(&choice->later_discs),
		                   .resume = choice->resumes };
}
