/* `make install`, and that the man page and the completions know what --help knows. */
#include "tests/support/samples.h"
#include "tests/support/test.h"
#include "w3dlint.h"

#define MAN_PAGE "\"$SOURCE/ci/packaging/w3dlint.1\""
#define ZSH_COMPLETION "\"$SOURCE/ci/packaging/completion.zsh\""
#define OPTIONS_IN " | grep -oE -e '--[a-z][a-z0-9-]+' | sort -u"

/* As in "--color auto|always|never". */
#define CHOICES_IN " | grep -oE -e '--[a-z0-9-]+ [a-z0-9-]+(\\|[a-z0-9-]+)+' | sort"

static const char *output_of(const char *command)
{
    const char *out = assert_exits(shell(scratch_folder(), "%s", command), 0).out;
    assert_string_not_equal(out, "");
    return out;
}

/* A command that prints what bash offers for the last of the words. */
static const char *bash_offers(const char *words)
{
    return formatted("bash -c '. \"$SOURCE/ci/packaging/completion.bash\"; COMP_WORDS=(w3dlint \"$@\"); COMP_CWORD=$#; "
                     "_w3dlint w3dlint; IFS=\"|\"; echo \"${COMPREPLY[*]}\"' bash %s",
                     words);
}

static void every_option_is_known_everywhere(void **state)
{
    (void)state;
    const char *options = output_of("w3dlint --help" OPTIONS_IN);
    assert_string_equal(output_of("sed -n '/^.TP/{n;p}' " MAN_PAGE " | sed 's/\\\\f.//g; s/\\\\-/-/g'" OPTIONS_IN),
                        options);
    assert_string_equal(output_of(formatted("%s" OPTIONS_IN, bash_offers("--"))), options);
    assert_string_equal(output_of("sed '1,/^_arguments/d; s/([^)]*)//g' " ZSH_COMPLETION OPTIONS_IN), options);
}

static void every_choice_is_known_everywhere(void **state)
{
    (void)state;
    const char *choices = output_of("w3dlint --help" CHOICES_IN);
    assert_string_equal(output_of("sed 's/\\\\f.//g; s/\\\\-/-/g' " MAN_PAGE CHOICES_IN), choices);
    assert_string_equal(output_of("tr ' ' '|' <" ZSH_COMPLETION " | sed 's/=.*:(/ /'" CHOICES_IN), choices);
    for (Bytes rest = text_of(choices); rest.size;) {
        const char *option = arena_string(test_arena(), text_next(&rest, ' '));
        const char *values = arena_string(test_arena(), text_next(&rest, '\n'));
        assert_string_equal(output_of(bash_offers(formatted("%s ''", option))), formatted("%s\n", values));
    }
}

static void bash_completes_rules_and_leaves_files_to_itself(void **state)
{
    (void)state;
    assert_string_equal(output_of(bash_offers("--select name,pivot/cy")), "name,pivot/cycle\n");
    assert_string_equal(output_of(bash_offers("--game = ze")), "zero-hour\n");
    assert_string_equal(output_of(bash_offers("--report ju")), "junit=\n");
    assert_string_equal(output_of(bash_offers("--baseline ''")), "\n");
}

static void uninstall_takes_back_what_install_put(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    const char *make =
        formatted("make -s -C \"$SOURCE\" BUILD='%s' --old-file='%s/w3dlint' DESTDIR=\"$PWD/a stage\" PREFIX=/opt/w3d",
                  build_folder(), build_folder());
    assert_exits(shell(folder, "%s install", make), 0);
    const char *prefix = formatted("%s/a stage/opt/w3d", folder);
    assert_string_equal(shell(prefix, "bin/w3dlint --version").out, "w3dlint " W3DLINT_VERSION "\n");
    const char *page = read_text(prefix, "share/man/man1/w3dlint.1");
    assert_contains(page, "w3dlint " W3DLINT_VERSION);
    assert_contains(page, " /opt/w3d/share/doc");
    assert_contains(read_text(prefix, "share/bash-completion/completions/w3dlint"), "complete -o");
    assert_contains(read_text(prefix, "share/zsh/site-functions/_w3dlint"), "#compdef");
    assert_exits(shell(scratch_folder(), "git init -q && '%s/share/w3dlint/hooks/install'", prefix), 0);

    write_text(prefix, "bin/another", "");
    assert_string_equal(shell(folder, "%s uninstall && find . ! -type d", make).out, "./a stage/opt/w3d/bin/another\n");
}

/* The library under a prefix of its own, and beside it the manual's program as check.c. */
static const char *installed_library(void)
{
    const char *folder = scratch_folder();
    assert_exits(shell(folder,
                       "make -s -C \"$SOURCE\" BUILD='%s' --old-file='%s/w3dlint' PREFIX=\"$PWD\" install && "
                       "sed -n '/^```c$/,/^```$/p' \"$SOURCE/docs/library.md\" | grep -v '^```' >check.c",
                       build_folder(), build_folder()),
                 0);
    return folder;
}

static void assert_program_works(const char *folder, const char *libraries)
{
    assert_exits(shell(folder,
                       "export PKG_CONFIG_PATH=lib/pkgconfig && cc -Wall -Wextra -Werror check.c %s -o check && "
                       "cc -shared -fPIC check.c %s -o plug-in.so",
                       libraries, libraries),
                 0);
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    assert_string_equal(assert_exits(shell(folder, "./check a.w3d <a.w3d"), 0).out, "");
    assert_contains(assert_exits(shell(folder, "head -c 100 a.w3d | ./check a.w3d"), 1).out, "[chunk/truncated]");
}

static void assert_shows_only_the_header(const char *folder, const char *library)
{
    assert_string_equal(shell(folder, "nm --defined-only %s | awk 'NF == 3 { print $3 }' | sort", library).out,
                        output_of("grep -oE 'w3dlint_[a-z0-9_]+\\(' \"$SOURCE/src/w3dlint.h\" | tr -d '(' | sort -u"));
}

static void the_program_in_the_manual_works_with_the_shared_library(void **state)
{
    (void)state;
    const char *folder = installed_library();
    assert_program_works(folder, "$(pkg-config --cflags --libs w3dlint)");
    const char *needed = shell(folder, "objdump -p check | grep NEEDED").out;
    assert_contains(needed, " libw3dlint.so.1\n");
    assert_lacks(needed, "libxml2");
    assert_shows_only_the_header(folder, "-D lib/libw3dlint.so");
}

static void the_program_in_the_manual_works_with_the_static_library(void **state)
{
    (void)state;
    const char *folder = installed_library();
    assert_program_works(folder, "-l:libw3dlint.a -Wl,--as-needed $(pkg-config --static --cflags --libs w3dlint)");
    assert_lacks(assert_exits(shell(folder, "objdump -p check | grep NEEDED"), 0).out, "libw3dlint");
    assert_shows_only_the_header(folder, "-g lib/libw3dlint.a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_is_known_everywhere),
        cmocka_unit_test(every_choice_is_known_everywhere),
        cmocka_unit_test(bash_completes_rules_and_leaves_files_to_itself),
        cmocka_unit_test(uninstall_takes_back_what_install_put),
        cmocka_unit_test(the_program_in_the_manual_works_with_the_shared_library),
        cmocka_unit_test(the_program_in_the_manual_works_with_the_static_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
