#include "test/support/test.h"

#include <stdlib.h>

#include "common/serializer.h"

typedef struct {
	bool flag;
	int16_t small;
	int64_t large;
	double real;
	char *name;
	Surface picture;
	ARRAY(Point) path;
} Sample;

static void sample_sync(Serializer *s, Sample *sample, uint32_t version) {
	Section section = sync_begin(s, FOURCC('S', 'M', 'P', 'L'), version);
	sync_bool(s, &sample->flag);
	sync_i16(s, &sample->small);
	sync_i64(s, &sample->large);
	sync_double(s, &sample->real);
	sync_text(s, &sample->name);
	sync_surface(s, &sample->picture);
	SYNC_ARRAY_SIZE(s, sample->path);
	for (size_t i = 0; i < sample->path.count; i++)
		sync_point(s, &sample->path.items[i]);
	sync_end(s, section);
}

static void sample_free(Sample *sample) {
	free(sample->name);
	surface_free(&sample->picture);
	free(sample->path.items);
}

static Snapshot save_sample(uint32_t version) {
	Sample sample = { .flag = true, .small = INT16_MIN, .large = INT64_MIN, .real = -0.25 };
	sample.name = memory_copy_text("door");
	sample.picture = surface_new(3, 2, PIXEL_INDEXED);
	ARRAY_PUSH(sample.path, (Point){ -7, 300 });
	Snapshot snapshot = { 0 };
	Serializer saver = serializer_saving(&snapshot);
	sample_sync(&saver, &sample, version);
	*(uint8_t *)surface_edit_row(&sample.picture, 0) = 9; /* Must not reach the snapshot. */
	sample_free(&sample);
	return snapshot;
}

static void loads_what_was_saved(void **state) {
	(void)state;
	Snapshot snapshot = save_sample(1);
	Serializer loader = serializer_loading(&snapshot);
	Sample sample = { 0 };
	sample_sync(&loader, &sample, 1);
	assert_false(loader.failed);
	assert_true(sample.flag && sample.small == INT16_MIN && sample.large == INT64_MIN);
	assert_true(sample.real == -0.25);
	assert_string_equal(sample.name, "door");
	assert_int_equal(*(const uint8_t *)surface_row(&sample.picture, 0), 0);
	assert_true(sample.path.count == 1 && sample.path.items[0].x == -7);
	sample_free(&sample);
	snapshot_free(&snapshot);
}

static void refuses_every_truncation(void **state) {
	(void)state;
	Snapshot snapshot = save_sample(1);
	while (snapshot.fields.size-- > 0) {
		Serializer loader = serializer_loading(&snapshot);
		Sample sample = { 0 };
		sample_sync(&loader, &sample, 1);
		assert_true(loader.failed);
		sample_free(&sample);
	}
	snapshot_free(&snapshot);
}

static void refuses_a_newer_section(void **state) {
	(void)state;
	Snapshot snapshot = save_sample(2);
	Serializer loader = serializer_loading(&snapshot);
	Sample sample = { 0 };
	sample_sync(&loader, &sample, 1);
	assert_true(loader.failed);
	assert_non_null(strstr(loader.error.message, "newer Matinee"));
	sample_free(&sample);
	snapshot_free(&snapshot);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(loads_what_was_saved),
		cmocka_unit_test(refuses_every_truncation),
		cmocka_unit_test(refuses_a_newer_section),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
