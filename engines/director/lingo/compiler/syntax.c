#include "engines/director/lingo/compiler/syntax.h"

#include <stdlib.h>

enum { NODES_PER_BLOCK = 32 };

struct NodeBlock {
	NodeBlock *older;
	Node nodes[NODES_PER_BLOCK];
};

/* As found in compiled movies, and what the Director 3 and 4 manuals call functions. */
static const char *const the_functions[] = {
	"clickLoc",      "clickOn",     "colorQD",     "commandDown",
	"controlDown",   "date",        "doubleClick", "frame",
	"freeBlock",     "freeBytes",   "key",         "keyCode",
	"labelList",     "lastClick",   "lastEvent",   "lastKey",
	"lastRoll",      "machineType", "maxInteger",  "memorySize",
	"mouseCast",     "mouseChar",   "mouseDown",   "mouseH",
	"mouseItem",     "mouseLine",   "mouseMember", "mouseUp",
	"mouseV",        "mouseWord",   "movie",       "movieFileFreeSize",
	"movieFileSize", "multiSound",  "optionDown",  "paramCount",
	"pathName",      "pauseState",  "pi",          "quickTimePresent",
	"result",        "rollOver",    "selection",   "shiftDown",
	"stageBottom",   "stageLeft",   "stageRight",  "stageTop",
	"stillDown",     "systemDate",  "ticks",       "time",
};

Node *node_new(NodePool *pool, NodeKind kind, const Token *token) {
	if (!pool->newest || pool->used == NODES_PER_BLOCK) {
		NodeBlock *block = memory_resize(NULL, 1, sizeof *block);
		block->older = pool->newest;
		*pool = (NodePool){ block, 0 };
	}
	Node *node = &pool->newest->nodes[pool->used++];
	*node = (Node){ .kind = kind, .token = token, .name = token->text };
	return node;
}

void node_pool_free(NodePool *pool) {
	while (pool->newest) {
		NodeBlock *block = pool->newest;
		pool->newest = block->older;
		free(block);
	}
}

void node_list_add(NodeList *list, Node *node) {
	*(list->last ? &list->last->next : &list->first) = node;
	list->last = node;
	list->count++;
}

ChunkType syntax_chunk_type(Keyword keyword) {
	switch (keyword) {
	case KEYWORD_CHAR:
		return CHUNK_CHAR;
	case KEYWORD_WORD:
		return CHUNK_WORD;
	case KEYWORD_ITEM:
		return CHUNK_ITEM;
	case KEYWORD_LINE:
		return CHUNK_LINE;
	default:
		return 0;
	}
}

bool syntax_is_the_function(Bytes name) {
	return name_is_among(name, the_functions, COUNT_OF(the_functions));
}
