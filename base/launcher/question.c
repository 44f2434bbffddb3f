#include "base/launcher/question.h"

#include <stdlib.h>

void question_ask(Question *question, const char *heading, const char *text) {
	question_close(question);
	question->heading = memory_copy_text(heading);
	question->text = memory_copy_text(text);
}

void question_offer(Question *question, Deed deed, const char *label) {
	ARRAY_PUSH(question->answers, (Answer){ memory_copy_text(label), deed });
}

void question_close(Question *question) {
	for (size_t i = 0; i < question->answers.count; i++)
		free(question->answers.items[i].label);
	free(question->answers.items);
	free(question->heading);
	free(question->text);
	*question = (Question){ 0 };
}
