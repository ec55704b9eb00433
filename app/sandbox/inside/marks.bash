# Marks each command's start and end for shell_marks.py. The workbench's shell and `viva shell` both source it.
# It needs every line to enter the history, and works in macOS's bash 3.2.

__viva_latest_line() {
  local entry
  entry=$(HISTTIMEFORMAT= builtin history 1)
  [[ $entry =~ ^\ *([0-9]+)[\ *]\ (.*)$ ]] || return 0
  __viva_number=${BASH_REMATCH[1]}
  __viva_entry=${BASH_REMATCH[2]}
  __viva_line=${__viva_entry:0:2000}
  __viva_line=${__viva_line//[$'\a\e']/}
}

# Each takes the previous command's exit status.
__viva_mark_start() {
  __viva_latest_line
  printf '\e]7770;start;%d;%s\a' "$1" "$__viva_line"
}

__viva_mark_prompt() {
  local reported=$__viva_number kind=prompt
  __viva_latest_line
  [[ $__viva_number != "$reported" ]] || __viva_line=
  [[ $(stty -a) =~ -echo[[:space:]] ]] && kind=muted
  printf '\e]7770;%s;%d;%s\a' "$kind" "$1" "$__viva_line"
}
