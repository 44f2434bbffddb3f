/* The stacks seen so far form a tree. At each instruction, the time since the one before goes to
 * the node that was running. */
#include "engines/director/debug/profiler.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/checksum.h"
#include "common/utf8.h"
#include "engines/director/debug/core.h"

/* Beyond these a stack loses some callers, but its own handler is still charged. */
enum { DEPTH_LIMIT = 200, NODE_LIMIT = 1 << 18 };
/* A game can write scripts without end. Those beyond share the last name. */
enum { SUBJECT_LIMIT = 1 << 16 };
enum { ROOT = 0 };

/* A handler, in every game and every load of its movie. */
typedef struct {
	uint32_t index;
	char *name;
	size_t movie_size; /* Of the name's first part. */
	uint64_t calls;
} Subject;

typedef struct {
	const Subject *subject;
	uint32_t parent, depth;
	uint64_t self_ns;
} StackNode;

struct Profiler {
	Probe probe;
	bool is_paused, has_many_movies;
	ARRAY(Subject *) subjects;
	ARRAY(StackNode) nodes;
	Map subject_numbers, children;

	const Fiber *fiber;
	uint32_t path[FIBER_DEPTH_LIMIT + 1]; /* The node of each of its frames, from the outermost. */
	uint32_t running;                     /* ROOT while no handler is. */
	uint64_t since_ns;
};

static void append_safely(Bytes text, Buffer *out) {
	while (text.size > 0) {
		uint32_t character = 0;
		size_t size = utf8_decode(text, &character);
		bool is_safe = size > 0 && character != ';' && !unicode_is_control(character);
		buffer_append(out, is_safe ? bytes_slice(text, 0, size) : bytes_of_text("_"));
		text = bytes_slice(text, size ? size : 1, SIZE_MAX);
	}
}

static Subject name_subject(Vm *vm, const FrameView *view) {
	const Handler *handler = view->handler;
	Buffer name = { 0 }, own = { 0 };
	if (vm->host_ops && vm->host_ops->movie_name)
		append_safely(bytes_of_text(vm->host_ops->movie_name(vm, view->context)), &name);
	buffer_append_text(&name, name.size ? "/" : "");
	size_t movie_size = name.size;
	encoding_convert(vm->profile.encoding, ENCODING_UTF8, string_bytes(handler->script->name),
	                 &own);
	buffer_append_text(&own, handler->name == ATOM_NONE ? ":(statements)" : ":");
	encoding_convert(vm->profile.encoding, ENCODING_UTF8, atom_bytes(vm, handler->name), &own);
	append_safely(buffer_bytes(&own), &name);
	buffer_free(&own);
	return (Subject){ .name = buffer_take_text(&name), .movie_size = movie_size };
}

static Bytes movie_of(const Subject *subject) {
	return bytes_slice(bytes_of_text(subject->name), 0, subject->movie_size);
}

static Subject *find_subject(Profiler *p, Vm *vm, const FrameView *view) {
	Subject named = name_subject(vm, view);
	Bytes name = bytes_of_text(named.name);
	uint64_t key = (uint64_t)checksum_add(0, name) << 32 | hash_ignoring_case(name);
	size_t number = map_get(&p->subject_numbers, key);
	if (number || p->subjects.count == SUBJECT_LIMIT) {
		free(named.name);
		return p->subjects.items[(number ? number : SUBJECT_LIMIT) - 1];
	}
	named.index = (uint32_t)p->subjects.count;
	ARRAY_PUSH(p->subjects, memory_copy(&named, 1, sizeof named));
	map_put(&p->subject_numbers, key, p->subjects.count);
	p->has_many_movies |= !bytes_equal(movie_of(&named), movie_of(*p->subjects.items));
	return p->subjects.items[named.index];
}

/* A handler that calls itself stays in one node. */
static uint32_t find_child(Profiler *p, uint32_t parent, const Subject *subject) {
	const StackNode *above = &p->nodes.items[parent];
	if (above->subject == subject)
		return parent;
	parent = above->depth == DEPTH_LIMIT ? above->parent : parent;
	size_t child = map_get(&p->children, (uint64_t)parent << 32 | subject->index);
	if (!child && p->nodes.count >= NODE_LIMIT) {
		parent = ROOT;
		child = map_get(&p->children, subject->index);
	}
	if (child)
		return (uint32_t)child;
	StackNode node = { subject, parent, .depth = p->nodes.items[parent].depth + 1 };
	map_put(&p->children, (uint64_t)parent << 32 | subject->index, p->nodes.count);
	ARRAY_PUSH(p->nodes, node);
	return (uint32_t)p->nodes.count - 1;
}

/* The node of the handler that called a frame, or ROOT if there is none or that is frozen. */
static uint32_t find_caller(const Profiler *p, size_t depth) {
	FrameView view;
	while (fiber_frame(p->fiber, ++depth, &view)) {
		if (view.handler)
			return p->path[fiber_frame_count(p->fiber) - depth];
		if (native_freezes(view.native->name))
			break;
	}
	return ROOT;
}

static void enter(Profiler *p, size_t depth, const Subject *subject) {
	p->path[fiber_frame_count(p->fiber) - depth] = find_child(p, find_caller(p, depth), subject);
}

static void follow_fiber(Profiler *p, Vm *vm) {
	FrameView view;
	p->fiber = vm->fiber;
	for (size_t depth = fiber_frame_count(p->fiber); depth-- > 0;) {
		if (fiber_frame(p->fiber, depth, &view) && view.handler)
			enter(p, depth, find_subject(p, vm, &view));
	}
}

static void charge(Profiler *p, const Vm *vm, uint32_t next) {
	if (p->running != ROOT)
		p->nodes.items[p->running].self_ns += vm->now_ns - p->since_ns;
	p->running = next;
	p->since_ns = vm->now_ns;
}

static bool at_trap(Probe *probe, Vm *vm, const Trap *trap) {
	Profiler *p = (Profiler *)probe;
	FrameView view;
	if (p->is_paused)
		return false;
	if (p->fiber != vm->fiber)
		follow_fiber(p, vm);
	if (trap->is_entry && fiber_frame(p->fiber, 0, &view)) {
		if (!*trap->memo)
			*trap->memo = find_subject(p, vm, &view);
		((Subject *)*trap->memo)->calls++;
		enter(p, 0, *trap->memo);
	}
	charge(p, vm, p->path[fiber_frame_count(p->fiber)]);
	return false;
}

static bool at_turn(Probe *probe, Vm *vm) {
	charge((Profiler *)probe, vm, ROOT);
	return false;
}

/* The next game has another clock, as after rewinding. */
static void leave(Probe *probe, Vm *vm) {
	(void)vm;
	Profiler *p = (Profiler *)probe;
	p->fiber = NULL;
	p->running = ROOT;
}

Profiler *profiler_new(void) {
	Profiler *p = memory_new(1, sizeof *p);
	p->probe = (Probe){ .trap = at_trap, .turn = at_turn, .fault = at_turn, .leave = leave };
	ARRAY_PUSH(p->nodes, (StackNode){ 0 });
	return p;
}

void profiler_free(Profiler *p) {
	if (!p)
		return;
	for (size_t i = 0; i < p->subjects.count; i++) {
		free(p->subjects.items[i]->name);
		free(p->subjects.items[i]);
	}
	free(p->subjects.items);
	free(p->nodes.items);
	map_free(&p->subject_numbers);
	map_free(&p->children);
	free(p);
}

Probe *profiler_probe(Profiler *p) {
	return &p->probe;
}

void profiler_set_paused(Profiler *p, bool is_paused) {
	p->is_paused = is_paused;
	p->fiber = NULL;
}

static const char *name_of(const Profiler *p, const Subject *subject) {
	return subject->name + (p->has_many_movies ? 0 : subject->movie_size);
}

static int compare_rows(const void *first, const void *second) {
	const ProfileRow *a = first, *b = second;
	return a->self_ns == b->self_ns ? strcmp(a->name, b->name) : a->self_ns < b->self_ns ? 1 : -1;
}

ProfileRows profiler_rows(const Profiler *p) {
	size_t count = p->subjects.count;
	ProfileRows rows = { memory_new(count, sizeof(ProfileRow)), count, count };
	uint32_t *counted_for = memory_new(count, sizeof *counted_for);
	for (size_t i = 0; i < count; i++)
		rows.items[i] = (ProfileRow){ .name = name_of(p, p->subjects.items[i]),
			                          .calls = p->subjects.items[i]->calls };
	for (uint32_t i = ROOT + 1; i < p->nodes.count; i++) {
		const StackNode *node = &p->nodes.items[i];
		rows.items[node->subject->index].self_ns += node->self_ns;
		for (const StackNode *at = node; at->subject; at = &p->nodes.items[at->parent]) {
			if (counted_for[at->subject->index] != i)
				rows.items[at->subject->index].total_ns += node->self_ns;
			counted_for[at->subject->index] = i;
		}
	}
	free(counted_for);
	qsort(rows.items, count, sizeof *rows.items, compare_rows);
	return rows;
}

static void append_stack(const Profiler *p, const StackNode *node, Buffer *out) {
	if (node->parent != ROOT) {
		append_stack(p, &p->nodes.items[node->parent], out);
		buffer_append_byte(out, ';');
	}
	buffer_append_text(out, name_of(p, node->subject));
}

void profiler_fold(const Profiler *p, Buffer *out) {
	for (size_t i = ROOT + 1; i < p->nodes.count; i++) {
		if (p->nodes.items[i].self_ns == 0)
			continue;
		append_stack(p, &p->nodes.items[i], out);
		buffer_printf(out, " %" PRIu64 "\n", p->nodes.items[i].self_ns);
	}
}
