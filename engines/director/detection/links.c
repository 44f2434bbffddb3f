/* Following the links from every movie in turn would take quadratic time. So movies that lead to
 * each other are first joined in groups, by Tarjan's method, and each group then takes over what
 * the groups after it reach. */
#include "engines/director/detection/links.h"

#include <stdlib.h>

Links links_new(const Nodes *movies) {
	Links links = { .movies = movies };
	for (size_t i = movies->count; i > 0; i--)
		map_put(&links.places, mention_key(movies->items[i - 1]->name), i);
	return links;
}

void links_free(Links *links) {
	map_free(&links->places);
}

/* Appends the movies that the file mentions and that have not been seen. */
static void take_step(const Links *links, Node *from, Map *seen, Nodes *reached) {
	const Mentions *mentions = mentions_of(from);
	for (size_t i = 0; i < mentions->count; i++) {
		size_t place = map_get(&links->places, mentions->items[i]);
		if (place == 0 || map_get(seen, mentions->items[i]))
			continue;
		map_put(seen, mentions->items[i], true);
		ARRAY_PUSH(*reached, links->movies->items[place - 1]);
	}
}

static Rank make_rank(size_t reached, size_t in_one_step) {
	return (Rank)reached << 32 | in_one_step;
}

static Rank follow(const Links *links, Node *from, Map *seen) {
	Nodes reached = { 0 };
	if (node_role(from) == ROLE_MOVIE)
		map_put(seen, mention_key(from->name), true);
	take_step(links, from, seen, &reached);
	size_t in_one_step = reached.count;
	for (size_t i = 0; i < reached.count; i++)
		take_step(links, reached.items[i], seen, &reached);
	free(reached.items);
	return make_rank(reached.count, in_one_step);
}

void links_cover(const Links *links, Node *from, Map *covered) {
	follow(links, from, covered);
	map_put(covered, mention_key(from->name), true);
}

typedef struct Vertex Vertex;
typedef ARRAY(Vertex *) Vertices;

/* A movie that can be led to. */
struct Vertex {
	Vertices targets;     /* Each once, and never itself. */
	Vertex *listed_by;    /* The last that took it as a target. */
	size_t visit, lowest; /* When it was reached, from 1; the earliest that it leads back to. */
	size_t next_target;
	Vertex *came_from;
	Vertex *leader; /* Of its group, once that is whole. Only a leader has the rest. */
	uint64_t batch; /* A bit for each of the movies being counted that the group leads to. */
	size_t reach;   /* With the group's own movies. */
};

typedef struct {
	const Links *links;
	Vertex *vertices; /* By place. */
	size_t visits;
	Vertices open;
	Vertices grouped; /* Each group comes after those that it leads to, and has its leader last. */
} Graph;

static Vertex *vertex_of(const Graph *graph, uint32_t key) {
	size_t place = map_get(&graph->links->places, key);
	return place ? &graph->vertices[place - 1] : NULL;
}

static const Mentions *mentions_at(const Graph *graph, const Vertex *vertex) {
	return mentions_of(graph->links->movies->items[vertex - graph->vertices]);
}

static Vertex *enter(Graph *graph, Vertex *vertex, Vertex *came_from) {
	vertex->visit = vertex->lowest = ++graph->visits;
	vertex->came_from = came_from;
	ARRAY_PUSH(graph->open, vertex);
	const Mentions *mentions = mentions_at(graph, vertex);
	for (size_t i = 0; i < mentions->count; i++) {
		Vertex *target = vertex_of(graph, mentions->items[i]);
		if (!target || target == vertex || target->listed_by == vertex)
			continue;
		target->listed_by = vertex;
		ARRAY_PUSH(vertex->targets, target);
	}
	return vertex;
}

static void close_group(Graph *graph, Vertex *leader) {
	while (!leader->leader) {
		Vertex *member = graph->open.items[--graph->open.count];
		member->leader = leader;
		ARRAY_PUSH(graph->grouped, member);
	}
}

/* Without recursion, since a chain of movies may have any length. */
static void find_groups(Graph *graph, Vertex *root) {
	for (Vertex *at = enter(graph, root, NULL); at;) {
		if (at->next_target == at->targets.count) {
			if (at->lowest == at->visit)
				close_group(graph, at);
			at = at->came_from;
			continue;
		}
		Vertex *target = at->targets.items[at->next_target];
		if (!target->visit) {
			at = enter(graph, target, at);
			continue;
		}
		if (!target->leader && target->lowest < at->lowest)
			at->lowest = target->lowest;
		at->next_target++;
	}
}

enum { BATCH_SIZE = 64 };

/* Adds to each group's reach those that it leads to of the movies from `first` on. */
static void count_batch(const Vertices *grouped, size_t first) {
	for (size_t i = 0; i < grouped->count; i++)
		grouped->items[i]->batch = 0;
	for (size_t i = first; i < grouped->count; i++) {
		const Vertex *vertex = grouped->items[i];
		Vertex *leader = vertex->leader;
		leader->batch |= i - first < BATCH_SIZE ? UINT64_C(1) << (i - first) : 0;
		for (size_t k = 0; k < vertex->targets.count; k++)
			leader->batch |= vertex->targets.items[k]->leader->batch;
		if (vertex == leader && leader->batch)
			leader->reach += (size_t)__builtin_popcountll(leader->batch);
	}
}

static bool mentions_any(const Links *links, const Mentions *mentions) {
	for (size_t i = 0; i < mentions->count; i++) {
		if (map_get(&links->places, mentions->items[i]))
			return true;
	}
	return false;
}

static Bytes bytes_of_mentions(const Mentions *mentions) {
	return (Bytes){ (const uint8_t *)mentions->items, mentions->count * sizeof *mentions->items };
}

/* The file's own, or that of a twin with the same links; or NULL. */
static Vertex *vertex_for(const Graph *graph, Node *file) {
	Vertex *vertex =
	    node_role(file) == ROLE_MOVIE ? vertex_of(graph, mention_key(file->name)) : NULL;
	bool is_same = vertex && bytes_equal(bytes_of_mentions(mentions_at(graph, vertex)),
	                                     bytes_of_mentions(mentions_of(file)));
	return is_same ? vertex : NULL;
}

static Rank rank_of(const Graph *graph, Node *file) {
	if (!mentions_any(graph->links, mentions_of(file)))
		return 0;
	const Vertex *vertex = vertex_for(graph, file);
	if (vertex)
		return make_rank(vertex->leader->reach - 1, vertex->targets.count);
	Map seen = { 0 };
	Rank rank = follow(graph->links, file, &seen);
	map_free(&seen);
	return rank;
}

Rank *links_rank(const Links *links, const Nodes *files) {
	Graph graph = { links, .vertices = memory_new(links->movies->count, sizeof(Vertex)) };
	for (size_t i = 0; i < files->count; i++) {
		Node *file = files->items[i];
		Vertex *root = mentions_any(links, mentions_of(file)) ? vertex_for(&graph, file) : NULL;
		if (root && !root->visit)
			find_groups(&graph, root);
	}
	for (size_t first = 0; first < graph.grouped.count; first += BATCH_SIZE)
		count_batch(&graph.grouped, first);
	Rank *ranks = memory_new(files->count, sizeof *ranks);
	for (size_t i = 0; i < files->count; i++)
		ranks[i] = rank_of(&graph, files->items[i]);
	for (size_t i = 0; i < graph.grouped.count; i++)
		free(graph.grouped.items[i]->targets.items);
	free(graph.grouped.items);
	free(graph.open.items);
	free(graph.vertices);
	return ranks;
}
