/* git's pre-commit hook. It goes only where it affects this clone alone; anywhere else, the user is told what to add.
 */
#include "pipeline/init_setup.h"

#include "base/path.h"
#include "base/text.h"

#define SIGNATURE "# w3dlint's pre-commit hook"
#define KEPT_SUFFIX ".before-w3dlint"
#define FRAMEWORK_SETTINGS ".pre-commit-config.yaml"

/* A test holds ci/hooks/pre-commit to this text. */
static const char script[] =
    "#!/bin/sh\n" SIGNATURE ": checks what is about to be committed. `git commit --no-verify` skips it.\n"
    "# After `git config w3dlint.all true` it checks the whole repository, and so sees what a change breaks "
    "elsewhere.\n"
    "\n"
    "earlier=$(dirname \"$0\")/pre-commit" KEPT_SUFFIX "\n"
    "if [ -x \"$earlier\" ]; then\n"
    "    \"$earlier\" \"$@\" || exit\n"
    "fi\n"
    "\n"
    "if ! command -v w3dlint >/dev/null; then\n"
    "    echo \"pre-commit: w3dlint is not on PATH. Install it, or skip the check with 'git commit --no-verify'.\" "
    ">&2\n"
    "    exit 2\n"
    "fi\n"
    "\n"
    "if [ \"$(git config --bool w3dlint.all)\" = true ]; then\n"
    "    exec " HOOK_COMMAND " --allow-empty .\n"
    "fi\n"
    "exec " HOOK_COMMAND "\n";

static const char framework_lines[] = "  - repo: local\n"
                                      "    hooks:\n"
                                      "      - id: w3dlint\n"
                                      "        name: w3dlint\n"
                                      "        entry: " HOOK_COMMAND "\n"
                                      "        language: system\n"
                                      "        pass_filenames: false\n"
                                      "        always_run: true\n"
                                      "        verbose: true\n";

static void leave_to_framework(Setup *setup, const char *settings)
{
    if (setup_mentions(setup, settings, "w3dlint"))
        setup_keep(setup, settings, "it runs w3dlint, once you have run `pre-commit install`");
    else
        setup_chore(setup, "The pre-commit framework runs your hooks. Add this under `repos:` in %s:\n%s",
                    setup_shown(setup, settings), framework_lines);
}

/* Why the hook cannot go there, or NULL. */
static const char *obstacle_to(Setup *setup, const char *hook, const char *kept)
{
    if (setup->checkout->hooks_owner == HOOKS_SHARED)
        return "other repositories may share its folder";
    if (setup->checkout->hooks_owner == HOOKS_TRACKED)
        return "git tracks its folder, so everyone would need w3dlint";
    /* The hooks of managers such as husky learn from their own name what to run. */
    if (setup_mentions(setup, hook, "basename") || setup_mentions(setup, hook, "${0#"))
        return "the hook that is there might not work under another name";
    return setup_finds(setup, hook) && setup_finds(setup, kept) ? "there are two hooks already" : NULL;
}

Failure init_hook(Setup *setup)
{
    Arena *arena = setup->arena;
    const char *hook = path_join(arena, setup->checkout->hooks, "pre-commit");
    const char *kept = arena_format(arena, "%s" KEPT_SUFFIX, hook);
    const char *moved = arena_format(arena, "%s.legacy", hook); /* by the framework, which still runs it */
    const char *framework = setup_location(setup, FRAMEWORK_SETTINGS);
    const char *obstacle = obstacle_to(setup, hook, kept);
    if (setup_mentions(setup, hook, SIGNATURE) || setup_mentions(setup, hook, "w3dlint -") ||
        setup_mentions(setup, moved, SIGNATURE)) {
        setup_keep(setup, hook, "it runs w3dlint");
    } else if (setup_finds(setup, framework)) {
        leave_to_framework(setup, framework);
    } else if (obstacle) {
        setup_chore(setup, "No hook was installed, because %s. Have %s run this:\n    " HOOK_COMMAND " || exit\n",
                    obstacle, setup_shown(setup, hook));
    } else {
        Step step = {DEED_INSTALL, hook, "an error refuses a commit; it needs w3dlint on PATH"};
        if (setup_finds(setup, hook)) {
            step.moves_to = kept;
            step.remark = arena_format(arena, "%s. Your earlier hook runs first, as %s", step.remark, path_name(kept));
        }
        return setup_change(setup, step, text_of(script));
    }
    return NULL;
}
