/* An XML document as Lingo values. A node is a linear list of its NodeParts. */
#ifndef DIRECTOR_XTRAS_XML_TREE_H
#define DIRECTOR_XTRAS_XML_TREE_H

#include "engines/director/lingo/vm.h"

typedef enum {
	NODE_TYPE, /* #element, #text or #procInst */
	NODE_NAME,
	NODE_TEXT,
	NODE_CHILDREN,   /* A list of nodes. */
	NODE_ATTRIBUTES, /* A property list. */
	NODE_PART_COUNT
} NodePart;

/* The root, which holds what was read before any error. Gives Expat's number for that error, or 0,
 * and appends a description of it. */
int32_t xml_tree_parse(Vm *vm, Bytes text, bool keeps_white_space, Value *root, Buffer *problem);
/* Borrowed. VOID where the node has no such part, or is no node. */
Value xml_tree_part(Value node, NodePart part);
/* As makeList gives it. */
Value xml_tree_to_list(Vm *vm, Value node);

#endif
