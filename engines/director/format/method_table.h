/* The table in which an XObject or an Xtra describes itself to Director. It is text, somewhere
 * among the library's code. Names are borrowed from there. */
#ifndef DIRECTOR_FORMAT_METHOD_TABLE_H
#define DIRECTOR_FORMAT_METHOD_TABLE_H

#include "common/bytes.h"
#include "common/memory.h"

/* States hold these numbers. */
typedef enum {
	METHOD_GIVES_NOTHING,
	METHOD_GIVES_INTEGER, /* An Xtra declares no results, so its methods count as these. */
	METHOD_GIVES_STRING,
	METHOD_IS_GLOBAL,
} MethodKind;

typedef struct {
	Bytes name;
	MethodKind kind;
} MethodRecord;

/* It has no methods where none was found. */
typedef struct {
	Bytes name; /* May be empty for an XObject. */
	ARRAY(MethodRecord) methods;
} MethodTable;

/* From a DLL or an 'XCOD' resource: lines such as "ISI mFind, text, start -- A comment". */
MethodTable method_table_of_xobject(Bytes library);
/* "xtra Name", then lines such as "find object me, string text" and "* findAnywhere string". */
MethodTable method_table_of_xtra(Bytes library);
void method_table_free(MethodTable *table);

#endif
