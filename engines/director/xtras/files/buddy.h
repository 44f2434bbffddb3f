/* The handlers of Buddy API that buddy_api.c lists but other files hold. */
#ifndef DIRECTOR_XTRAS_FILES_BUDDY_H
#define DIRECTOR_XTRAS_FILES_BUDDY_H

#include "engines/director/lingo/vm.h"

/* The variant of the first two is a FileJob, and that of the third a Listing. */
Step buddy_do_job(Vm *vm, Call *call);
Step buddy_copy(Vm *vm, Call *call);
Step buddy_list_folder(Vm *vm, Call *call);
Step buddy_file_size(Vm *vm, Call *call);
Step buddy_file_attributes(Vm *vm, Call *call);
Step buddy_find_first_file(Vm *vm, Call *call);
Step buddy_find_next_file(Vm *vm, Call *call);
Step buddy_temporary_name(Vm *vm, Call *call);
Step buddy_system_folder(Vm *vm, Call *call);
Step buddy_disk_info(Vm *vm, Call *call);
Step buddy_disk_list(Vm *vm, Call *call);
Step buddy_find_drive(Vm *vm, Call *call);

/* The variant of all these is where the setting is, and what it holds. */
typedef enum { STORE_INI, STORE_REGISTRY_STRING, STORE_REGISTRY_NUMBER } SettingStore;

Step buddy_read_setting(Vm *vm, Call *call);
Step buddy_write_setting(Vm *vm, Call *call);
Step buddy_delete_setting(Vm *vm, Call *call);
Step buddy_list_settings(Vm *vm, Call *call);
Step buddy_list_sections(Vm *vm, Call *call);

#endif
