#compdef puzzlekit
# The words come from --help, so they cannot go out of date.

setopt local_options extended_glob
local program=$words[1] command line choices
local -a commands specs match mbegin mend

for line in ${(f)"$($program --help 2>/dev/null)"}; do
    if [[ $line == (#b)'  '([a-z]##)' '(FILE|PART)*'  '([A-Z]*) ]]; then
        commands+=("$match[1]:$match[3]")
        (( ${words[(I)$match[1]]} > 1 && ${words[(i)$match[1]]} < CURRENT )) && command=$match[1]
    fi
done

for line in ${(f)"$($program $command --help 2>/dev/null)"}; do
    [[ $line == (#b)' '##(-?', '|)(--[a-z-]##)' '([^ ]#)' '##(*) ]] || continue
    choices=${${match[4]##*: }//,/}
    case $match[3] in
    '') specs+=("$match[2][$match[4]]") ;;
    NAME) specs+=("$match[2]=[${match[4]%: *}]:name:($choices)") ;;
    FILE | PREFIX) specs+=("$match[2]=[$match[4]]:file:_files") ;;
    *) specs+=("*$match[2]=[$match[4]]:${(L)match[3]}: ") ;;
    esac
done

_arguments -S $specs '-o[Write to a file]:file:_files' '-q[Write only the verdict]' \
    '1:command:{_describe command commands}' '*:file:_files'
