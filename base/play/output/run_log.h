/* The Console of a run. It prints what scripts print, tells of each distinct trouble once, and
 * counts them all for the run report. */
#ifndef BASE_PLAY_OUTPUT_RUN_LOG_H
#define BASE_PLAY_OUTPUT_RUN_LOG_H

#include <jansson.h>

#include "common/host.h"

typedef enum { LOG_ERRORS, LOG_UNSUPPORTED, LOG_WARNINGS, LOG_ALERTS, LOG_KIND_COUNT } LogKind;

enum { PRINTING_LIMIT = 256 << 20 };

typedef struct {
	Console console;
	FILE *output; /* For what scripts print. */
	size_t printed;
	bool muted; /* Set while the game repeats what it has done before. */
	bool keeps_alerts;
	ARRAY(char *) alerts;         /* Those kept and not yet dismissed, oldest first. */
	json_t *rows[LOG_KIND_COUNT]; /* The report's rows, by the line that told of each. */
} RunLog;

void run_log_init(RunLog *log, FILE *output);
void run_log_free(RunLog *log);
/* For the window to show, if alerts are kept. */
void run_log_keep_alert(RunLog *log, const char *text);
void run_log_dismiss_alert(RunLog *log);

/* Adds "errors", "unsupported", "warnings" and "alerts" to the report. */
void run_log_report(const RunLog *log, json_t *report);

#endif
