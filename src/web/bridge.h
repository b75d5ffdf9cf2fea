/* What the WebAssembly takes from the worker, and what it offers beside w3dlint.h. worker/library.ts is the other side.
 */
#pragma once

#include "w3dlint.h"

#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORTED(name) __attribute__((export_name(#name))) name

void IMPORTED(page_out_of_memory)(void *context);
void IMPORTED(page_notice)(void *context, const char *message);
void IMPORTED(page_progress)(void *context, const char *activity, size_t done, size_t total);
const char *IMPORTED(page_read)(void *file, uint64_t offset, void *room, size_t size);
void IMPORTED(page_receive)(void *context, const void *bytes, size_t size);
void IMPORTED(page_member)(void *context, const char *name, uint64_t offset, uint64_t size);
void IMPORTED(page_change)(void *context, const char *from, const char *to);
void IMPORTED(page_checked)(void *context, const char *path, int is_in_full);
void IMPORTED(page_news)(void *context, int is_mended, size_t index);

W3dlintWorkspace *EXPORTED(bridge_open)(void);
const char *EXPORTED(bridge_add)(W3dlintWorkspace *workspace, const char *path, uint64_t size, void *file);
const char *EXPORTED(bridge_read_file)(W3dlintWorkspace *workspace, const char *path);
const char *EXPORTED(bridge_write)(W3dlintRun *run, const char *format);
const char *EXPORTED(bridge_list_members)(W3dlintWorkspace *workspace, const char *path);
const char *EXPORTED(bridge_list_changes)(W3dlintRun *run);
const char *EXPORTED(bridge_list_checked)(W3dlintRun *run);
const char *EXPORTED(bridge_list_news)(W3dlintRun *run, const W3dlintRun *earlier);
