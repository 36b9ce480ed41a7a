# Completion for puzzlekit in bash. The words come from --help, so they cannot go out of date.
# shellcheck shell=bash

_puzzlekit() {
    local program=$1 word=$2 previous=$3 command='' each words
    local commands
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) [A-Z]\{4\}.*/\1/p')
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command ]] && grep -qxF -e "$each" <<<"$commands"; then
            command=$each
        fi
    done
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    local help
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)
    if [[ $word == -* ]]; then
        words=$(sed -n 's/^ *\(-., \)\{0,1\}\(--[a-z-]*\) .*/\2/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]] && grep -q -e "^ *$previous NAME " <<<"$help"; then
        words=$(sed -n "s/^ *$previous NAME .*: //p" <<<"$help" | tr -d ,)
    elif [[ -z $command ]]; then
        words=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}

# Where it has no words, bash offers files.
complete -o default -F _puzzlekit puzzlekit
