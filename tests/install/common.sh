# shellcheck shell=sh
# Uses an installed quadrille as a player would, in a tmux server and a home of its own.

work=$(mktemp -d)
trap 'terminal kill-server 2>/dev/null || :; cd /; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "$0: $*" >&2
    exit 1
}

terminal() {
    tmux -S "$work/tmux" -f /dev/null "$@"
}

# open_terminal COMMAND...: each is a session of its own, and the newest takes the keys.
open_terminal() {
    session=$(terminal new-session -d -P -x 80 -y 24 -c "$work" \
        env -i HOME="$work" XDG_STATE_HOME="$work/state" QUADRILLE_SHARED="$work/shared" \
        PATH="$PATH" LANG=C.UTF-8 TERM=screen "$@")
}

press() {
    terminal send-keys -t "$session" "$@"
}

screen() {
    terminal capture-pane -p -t "$session"
}

shows() {
    screen | grep -qF -- "$1"
}

wait_until() {
    patience=300
    until "$@"; do
        patience=$((patience - 1))
        [ $patience -gt 0 ] || fail "gave up waiting for: $*
$(screen)"
        sleep 0.1
    done
}

has_finished_game() {
    set -- "$work"/state/quadrille/games/*.qdr
    [ -e "$1" ]
}

play_a_game() {
    open_terminal quadrille pipes --seed 1
    wait_until shows 'seed 1'
    for column in 1 2 3 4; do
        for row in 1 2 3 4; do
            press $column $row Space
        done
    done
    wait_until has_finished_game
    result=$(quadrille verify "$work"/state/quadrille/games/*.qdr)
    for line in 'status over' 'moves 16'; do
        echo "$result" | grep -qx "$line" || fail "no '$line' in: $result"
    done
}

# completes EXPECTED KEY...
completes() {
    expected=$1
    shift
    press C-u 'quadrille ' "$@"
    wait_until shows "quadrille $expected"
}

# try_completions PROMPT SHELL...
try_completions() {
    prompt=$1
    shift
    open_terminal "$@"
    wait_until shows "$prompt"
    completes 'sword --untimed' swo Tab --unt Tab
    completes 'solve get47 --target' sol Tab ge Tab --tar Tab
    completes 'pipe-connect --theme colorblind' 'pipe-connect --theme col' Tab
    completes 'cluster --theme=mono' 'cluster --theme=mo' Tab
    completes 'verify kept.qdr' veri Tab kep Tab
}

# try_installed SHARE ZSH_FOLDER: with quadrille first in PATH, and its other files under SHARE.
try_installed() {
    play_a_game
    touch "$work/kept.qdr"
    printf '%s\n' "PS1='ready> '" ". '$1/bash-completion/completions/quadrille'" >"$work/.bashrc"
    printf '%s\n' "PS1='ready> '" "fpath+=('$1/zsh/$2')" 'autoload compinit' 'compinit -u' \
        >"$work/.zshrc"
    try_completions 'ready>' bash --rcfile "$work/.bashrc"
    try_completions 'ready>' zsh --no-globalrcs
    # Without the folder, fish would set about reading every manual on the machine.
    mkdir -p "$work/.local/share/fish/generated_completions"
    try_completions 'ready>' XDG_DATA_DIRS="$1" fish -C \
        'function fish_prompt; echo "ready> "; end; set fish_autosuggestion_enabled 0'
}
