/* A snapshot as the compressed part of a state file. */
#ifndef BASE_PLAY_STATE_STATE_BODY_H
#define BASE_PLAY_STATE_STATE_BODY_H

#include "common/serializer.h"

/* Saves the section. It is compressed from where the snapshot lies straight into the serializer's
 * bytes, so it takes no more memory than it comes to. */
bool state_body_save(Serializer *s, const Snapshot *snapshot, Error *error);
/* Loads the section into an empty snapshot, which a failure leaves empty. */
bool state_body_load(Serializer *s, Snapshot *snapshot, Error *error);

#endif
