# bash completion for w3dlint. It does not need the bash-completion package.
# shellcheck shell=bash

_w3dlint_rules() {
    "$1" --list-rules 2>/dev/null | sed -n 's,^\(\([a-z0-9]*\)/[a-z0-9-]*\) .*,\1 \2,p'
}

_w3dlint() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices='' start='' end=''
    # bash breaks --game=bfme into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $option in
    --game) choices='any renegade generals zero-hour bfme bfme2 w3dhub' ;;
    --ms3d-target) choices='assimp irrlicht mm3d blender' ;;
    --fail-on) choices='error warning info never' ;;
    --min-severity) choices='error warning info' ;;
    --group) choices='cause none' ;;
    --color) choices='auto always never' ;;
    --format) choices='text junit json sarif github gitlab html markdown' ;;
    --report)
        choices='text junit json sarif github gitlab html markdown' end='='
        compopt -o nospace 2>/dev/null
        ;;
    --explain) choices=$(_w3dlint_rules "$1") ;;
    --select | --ignore) choices=$(_w3dlint_rules "$1") start=${word%"${word##*,}"} word=${word##*,} ;;
    --against) choices="HEAD $(git for-each-ref --format='%(refname:short)' 2>/dev/null)" ;;
    *)
        [[ $word != -* ]] || choices='--game --ms3d-target --select --ignore --fail-on --allow-empty --watch --jobs --format
            --output --report --min-severity --statistics --color --quiet --fix --unsafe-fixes --dry-run --config
            --no-config --exclude --baseline --no-baseline --write-baseline --base --write-manifest --staged --against
            --compare --init --detect-game --list-rules --explain --dump --outline --group --who-uses --needs --unused
            --unchecked --picture --animation --frame
            --replace-texture --rename-texture --rename-model --copy-model --rename-bone
            --rename-mesh --set-bone --move-part --remove-part --write-asset-dat --help --version'
        ;;
    esac

    # Not compgen -W, which would run a command in a branch's name. With no match, bash offers files.
    local choice
    COMPREPLY=()
    for choice in $choices; do
        [[ $choice != "$word"* ]] || COMPREPLY+=("$start$choice$end")
    done
}

complete -o default -F _w3dlint w3dlint
