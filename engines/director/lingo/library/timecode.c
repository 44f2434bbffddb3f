/* framesToHMS and HMStoFrames, whose text has the form sHH:MM:SS.FFD. */
#include <stdlib.h>

#include "engines/director/lingo/library/internal.h"

/* Drop-frame time, at 30 frames a second, skips two frame numbers in nine minutes out of ten. */
enum {
	DROP_TEMPO = 30,
	DROPPED = 2,
	DROP_MINUTE = 60 * DROP_TEMPO - DROPPED,
	DROP_TEN_MINUTES = 10 * DROP_MINUTE + DROPPED,
	HUNDREDTHS = 100,
};

typedef struct {
	int32_t tempo;
	bool drop_frame, hundredths;
} TimeFormat;

static bool read_format(Vm *vm, const Call *call, TimeFormat *format) {
	if (!argument_integer(vm, call->args[1], &format->tempo))
		return false;
	format->tempo = int_max(format->tempo, 1);
	format->drop_frame = lingo_truth(call_argument(call, 2));
	format->hundredths = lingo_truth(call_argument(call, 3));
	return true;
}

static Step frames_to_hms(Vm *vm, Call *call) {
	int32_t signed_frames;
	TimeFormat format;
	if (!argument_integer(vm, call->args[0], &signed_frames) || !read_format(vm, call, &format))
		return STEP_ERROR;
	long long frames = llabs(signed_frames);
	if (format.drop_frame && format.tempo == DROP_TEMPO) {
		frames += DROPPED * (frames / DROP_TEN_MINUTES * 9 +
		                     (frames % DROP_TEN_MINUTES - DROPPED) / DROP_MINUTE);
	}
	long long seconds = frames / format.tempo, rest = frames % format.tempo;
	if (format.hundredths)
		rest = int_min((int32_t)((rest * HUNDREDTHS + format.tempo / 2) / format.tempo), 99);
	char *text = memory_format("%c%02lld:%02lld:%02lld.%02lld%c", signed_frames < 0 ? '-' : ' ',
	                           seconds / 3600, seconds / 60 % 60, seconds % 60, rest,
	                           format.drop_frame ? 'd' : ' ');
	call->result = string_of(vm, text);
	free(text);
	return STEP_DONE;
}

typedef struct {
	double seconds, rest;
	bool negative, drop_frame;
} Timecode;

/* Hours and minutes may be left out. */
static Timecode parse_timecode(Bytes text) {
	Timecode time = { 0 };
	double earlier_fields = 0;
	double *field = &time.seconds;
	for (size_t i = 0; i < text.size; i++) {
		uint8_t byte = ascii_lower(text.data[i]);
		if (byte >= '0' && byte <= '9') {
			*field = *field * 10 + (byte - '0');
		} else if (byte == ':') {
			earlier_fields = (earlier_fields + time.seconds) * 60;
			time.seconds = 0;
		} else if (byte == '.') {
			field = &time.rest;
		}
		time.negative |= byte == '-';
		time.drop_frame |= byte == 'd';
	}
	time.seconds += earlier_fields;
	return time;
}

static Step hms_to_frames(Vm *vm, Call *call) {
	TimeFormat format;
	if (!read_format(vm, call, &format))
		return STEP_ERROR;
	Buffer spare = { 0 };
	Timecode time = parse_timecode(text_of(vm, call->args[0], &spare));
	buffer_free(&spare);
	double frames = time.seconds * format.tempo +
	                (format.hundredths ? round(time.rest * format.tempo / HUNDREDTHS) : time.rest);
	if ((format.drop_frame || time.drop_frame) && format.tempo == DROP_TEMPO)
		frames -= DROPPED * (floor(time.seconds / 60) - floor(time.seconds / 600));
	return call_return(call,
	                   value_integer(integer_of_whole_float(time.negative ? -frames : frames)));
}

static const Builtin BUILTINS[] = {
	{ "framesToHMS", V_ANY, V_OPEN, 2, 4, frames_to_hms, 0 },
	{ "HMStoFrames", V_ANY, V_OPEN, 2, 4, hms_to_frames, 0 },
};

void timecode_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
}
