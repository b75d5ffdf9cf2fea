#compdef w3dlint

_w3dlint_rules() {
    local -a rules=(${${(M)${(f)"$(_call_program rules w3dlint --list-rules)"}:#[a-z0-9]##/*}%% *})
    compadd "$@" -- $rules ${(u)rules%%/*}
}

_w3dlint_reports() {
    if compset -P 1 '*='; then
        _files
    else
        compadd -S = -- text junit json sarif github gitlab html markdown
    fi
}

_w3dlint_revisions() {
    compadd "$@" -- HEAD ${(f)"$(git for-each-ref --format='%(refname:short)' 2>/dev/null)"}
}

_arguments -s -S \
    '--game=[whose limits apply]:game:(any renegade generals zero-hour bfme bfme2 w3dhub)' \
    '*--ms3d-target=[also report valid files that this loader mishandles]:loader:(assimp irrlicht mm3d blender)' \
    '*--select=[run only these rules or families]:rules:_sequence _w3dlint_rules' \
    '*--ignore=[leave out these rules or families]:rules:_sequence _w3dlint_rules' \
    '--fail-on=[the lowest severity that gives exit status 1]:severity:(error warning info never)' \
    '--allow-empty[accept a folder that holds nothing to check]' \
    '--watch[check, then say what each change breaks and mends]' \
    '(-j --jobs)'{-j+,--jobs=}'[files to check at once]:number: ' \
    '--format=[the format of the report]:format:(text junit json sarif github gitlab html markdown)' \
    '(-o --output)'{-o+,--output=}'[write the report here]:file:_files' \
    '*--report=[write a further report]:report:_w3dlint_reports' \
    '--min-severity=[the lowest severity shown]:severity:(error warning info)' \
    '--group=[tell each cause once, the worst first]:grouping:(cause none)' \
    '--statistics[add how often each rule fired]' \
    '--color=[colour the text report]:when:(auto always never)' \
    '(-q --quiet)'{-q,--quiet}'[leave out progress and the summary]' \
    '--fix[make the repairs that lose and guess nothing]' \
    '--unsafe-fixes[also make those that change meaning]' \
    '--dry-run[only say what would change]' \
    '--replace-texture=[make these models name another texture]:OLD=NEW: ' \
    '--rename-texture=[rename the image files, and all that names them]:OLD=NEW: ' \
    '--rename-model=[rename the file, the names inside, and all that names it]:OLD=NEW: ' \
    '--copy-model=[make a copy that has its own names inside]:OLD=NEW: ' \
    '--rename-bone=[rename a bone in these models, and in the INI lines that mean it]:OLD=NEW: ' \
    '--rename-mesh=[rename a mesh in these models, and in the INI lines that mean it]:OLD=NEW: ' \
    '--set-bone=[add a bone to these skeletons, or move it]:NAME=PARENT@X,Y,Z: ' \
    '--move-part=[hang a part of these models from another bone]:PART=BONE: ' \
    '--remove-part=[take a part out of these models]:PART: ' \
    '--write-asset-dat=[write the index of BFME for the art in each path]:file:_files' \
    '--init[set this repository up]' \
    '--detect-game[print the game that the files are for]' \
    '(--no-config)--config=[use these settings]:file:_files' \
    '(--config)--no-config[use no settings]' \
    '*--exclude=[skip the files that match]:pattern:_files' \
    '(--no-baseline)--baseline=[hide the findings listed here]:file:_files' \
    '(--baseline)--no-baseline[hide no finding]' \
    '--write-baseline=[accept the findings of today]:file:_files' \
    '*--base=[the assets of the base game, or none]:base:_files' \
    '--write-manifest=[list the assets in each path, for use as a base]:file:_files' \
    '--staged[check what git has staged]' \
    '--against=[also say what changed since this revision]:revision:_w3dlint_revisions' \
    '--compare=[say what changed between two files or folders]:old:_files' \
    '--who-uses=[list what names a texture, model, animation or bone]:name:_files' \
    '--needs=[list the files that an INI object or model needs]:name:_files' \
    '--unused[list the art that nothing reaches]' \
    '--unchecked[list the names that need a base]' \
    '--list-rules[list the rules]' \
    '--explain=[explain a rule or a family]:rule:_w3dlint_rules' \
    '--dump=[show the chunks or sections of a model]:model:_files -g "*.(#i)(w3d|ms3d)"' \
    '--outline=[sum up a model in a few lines]:model:_files -g "*.(#i)(w3d|ms3d)"' \
    '--animation=[pose the picture by this animation]:animation:_files -g "*.(#i)(w3d|ms3d)"' \
    '--frame=[pose the picture at this frame]:frame:' \
    '--picture=[draw a model with its faults marked]:model:_files -g "*.(#i)(w3d|ms3d)"' \
    '(- *)'{-h,--help}'[show the options]' \
    '(- *)--version[show the version]' \
    '*:path:_files -g "*.(#i)(w3d|ms3d|ini|big|mix|pkg|dbs|ddb|dep)"'
