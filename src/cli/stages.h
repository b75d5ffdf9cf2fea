/* The stages of a run, in their order. Each lives in the file that its comment names. */
#pragma once

#include "cli/run.h"

/* revisions.c: opens what --staged and --against need. Under --staged with no path, it names the staged changes. */
MUST_USE Failure revisions_open(Run *run, Strings *paths);
void revisions_close(Run *run);

/* inputs.c: finds the files to check beneath the paths, and sorts them. */
MUST_USE Failure find_inputs(Run *run, const Strings *paths);

/* Adds a file that stands in a folder, unless it is excluded; `*input` is then NULL. `given` is the folder that the
 * user named, or NULL. */
MUST_USE Failure add_input(Run *run, Source source, const char *given, Input **input);
void sort_inputs(Run *run);

/* archives.c: checks an archive's table, and adds its members to the inputs. */
void open_archive(Run *run, Input *input);

/* Once all are open, lets each archive's members resolve in the others and in the project around it. */
void link_archives(Run *run);
void close_archives(Run *run);

/* asset_index.c: gives each model the asset.dat that governs it. */
void find_asset_indexes(Run *run);

/* output.c: refuses outputs that would destroy something. */
MUST_USE Failure check_outputs(Run *run);
MUST_USE Failure check_output(Run *run, const char *path);

/* contents.c: the checks that need no second file, and --fix. */
void check_contents(Run *run, Worker *worker, Input *input);
void repair_inputs(Run *run);

/* links.c: a model against the files that it names, and then each project as a whole. The first two keep what is
 * known of the inputs, so that none is read again. */
void note_for_links(Input *input, Bytes contents);
void prepare_links(Run *run);
void check_links(Run *run, Worker *worker, Input *input);
void check_usage(Run *run);

/* game_data.c: an INI file against the models that it names. */
void find_macros(Run *run);
void check_game_data(Run *run, Worker *worker, Input *input);

/* against.c: each changed model against its earlier revision. */
void check_against(Run *run);

/* compare.c: --compare, which takes the place of all the stages above. */
MUST_USE Failure compare_paths(Run *run);

/* gather.c: turns the inputs' findings into the results. */
void gather_results(Run *run);

/* output.c */
void write_reports(Run *run);
MUST_USE Failure write_output(const char *path, Bytes contents);

/* manifest.c: --write-manifest, which checks nothing. */
MUST_USE Failure write_manifest(Run *run);
