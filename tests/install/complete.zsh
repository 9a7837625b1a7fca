# Usage: zsh -f complete.zsh FOLDER
# Reads command lines, and for each prints one line: what Tab offers in a real zsh that has the
# completions in FOLDER.

zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "PS1= fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D"
zpty -w shell 'compadd() { local -a hits; (($@[(I)-[ODA]])) && { builtin compadd "$@"; return }
  builtin compadd -O hits "$@"; offered+=($hits); ((#hits)) }
offer() { offered=(); _main_complete; print -r "<""<$offered>"">" }
zle -C offer complete-word offer; bindkey "^X" offer'

while IFS= read -r line; do
  zpty -w -n shell $'\C-u'"$line"$'\C-x'
  zpty -r -m shell reply '*<<*>>*' || exit 1
  print -r -- ${${reply##*<<}%%>>*}
done
zpty -d shell
