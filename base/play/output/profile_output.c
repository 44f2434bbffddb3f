#include "base/play/output/profile_output.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/terminal.h"

static void print_table(const Profiler *profiler) {
	ProfileRows rows = profiler_rows(profiler);
	uint64_t all_ns = 0;
	for (size_t i = 0; i < rows.count; i++)
		all_ns += rows.items[i].self_ns;
	Buffer table = { 0 };
	buffer_printf(&table, "%10s %12s %7s %12s  %s\n", "calls", "self ms", "self %", "total ms",
	              "handler, by virtual time");
	for (size_t i = 0; i < rows.count; i++) {
		const ProfileRow *row = &rows.items[i];
		buffer_printf(&table, "%10" PRIu64 " %12.3f %7.1f %12.3f  %s\n", row->calls,
		              (double)row->self_ns / 1e6,
		              all_ns ? 100 * (double)row->self_ns / (double)all_ns : 0,
		              (double)row->total_ns / 1e6, row->name);
	}
	terminal_diagnose("%s", buffer_text(&table));
	buffer_free(&table);
	free(rows.items);
}

bool profile_write(const Profiler *profiler, const char *path, Error *error) {
	Buffer stacks = { 0 };
	print_table(profiler);
	profiler_fold(profiler, &stacks);
	bool written = disk_write_output(path, buffer_bytes(&stacks), error);
	buffer_free(&stacks);
	return written;
}
