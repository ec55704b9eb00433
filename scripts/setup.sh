# shellcheck shell=bash
# Installs what is missing. The other scripts source this file and call `set_up run` or `set_up dev`.
# It must work in macOS's bash 3.2, on a machine with neither Python nor git.
set -euo pipefail

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
BIN=$ROOT/.venv/bin
TOOLS=$ROOT/.tools
PYTHONS='>=3.11,<3.15' # those that constraints.txt holds for
UV_INSTALLER=https://astral.sh/uv/install.sh

set_up() {
  local level=$1 inputs
  inputs="$ROOT $(cd "$ROOT" && cksum pyproject.toml constraints.txt package.json scripts/{setup.sh,bundle.mjs})"
  is_ready && return
  # stdin and stdout belong to the command that follows.
  (
    trap stopped EXIT
    cd "$ROOT"
    mkdir -p "$TOOLS"
    exec 9>"$TOOLS/lock"
    wait_for_lock
    is_ready || install_all 9>&-
    trap - EXIT
  ) </dev/null >&2
}

is_ready() {
  local stamp=$ROOT/.venv/.ready-$level
  [[ -x $BIN/python && -d $ROOT/static/vendor && -f $stamp && $(<"$stamp") == "$inputs" ]]
}

install_all() {
  install_system_packages
  python_is_usable || rm -rf .venv
  find_uv || install_uv
  [[ -d .venv ]] || create_venv
  install_python_packages
  [[ $level == run ]] || have_chromium || download_chromium
  echo "$inputs" | tee .venv/.ready-run >".venv/.ready-$level"
  say "準備ができました。" "Set-up is done."
}

# Talking to the user

have() { command -v "$1" >/dev/null; }

# say JAPANESE ENGLISH. WSL2 and containers name no language, and get both.
say() {
  case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
    ja*) set -- "$1" ;;
    '' | C | C.* | POSIX) ;;
    *) set -- "$2" ;;
  esac
  printf 'viva: %s\n' "$@" >&2
}

# Exits 2, as 1 is a result: not proved, a failed test or a missed target.
stopped() {
  say "準備を完了できませんでした。上のメッセージとネットワーク接続を確認して、もう一度実行してください。" \
    "Set-up did not finish. Check the messages above and your connection, then run the command again."
  exit 2
}

is_unattended() { [[ $EUID == 0 || ${CI:-false} != false ]]; }

has_terminal() { (: </dev/tty) 2>/dev/null; }

agrees() {
  local answer
  is_unattended && return
  if ! has_terminal; then
    say "端末がないため確認できません。確認なしで進めるには CI=true を設定してください。" \
      "There is no terminal to ask on. Set CI=true to agree in advance."
    return 1
  fi
  say "よろしければ Enter キーを、やめる場合は n を入力してください。" "Press Enter to agree, or type n."
  printf '[Y/n] ' >&2
  read -r answer </dev/tty || return 1
  case $answer in '' | [Yy]* | ｙ* | Ｙ* | はい) ;; *) return 1 ;; esac
}

# One yes covers every download of this run.
agrees_to_download() {
  say "$1 をダウンロードします。管理者権限は使いません。" \
    "Viva will download $1. This needs no administrator's rights."
  [[ ${downloads_agreed:-} ]] || agrees || return
  downloads_agreed=yes
}

# The kernel drops this lock when its holder dies. macOS has no flock command, but has perl.
wait_for_lock() {
  if have flock; then
    flock -n 9 && return
    say "ほかの準備が終わるのを待っています。" "Waiting for another set-up to finish."
    flock 9
  else
    perl -MFcntl=:flock -e 'flock STDIN, LOCK_EX or die $!' <&9
  fi
}

# The system's packages. Viva starts without them; `viva doctor` says what then does not work.

install_system_packages() {
  local package packages='' sudo=''
  [[ $(uname -s) == Linux ]] || return 0
  for package in $(missing_system_packages); do
    grep -qsxF "$package" "$TOOLS/declined" || packages="$packages $package"
  done
  [[ $packages ]] || return 0
  [[ $EUID == 0 ]] || sudo=sudo
  if have apt-get && have "${sudo:-apt-get}"; then
    say "次のパッケージをシステムにインストールします:$packages" "Viva will install these system packages:$packages"
    if agrees; then
      # shellcheck disable=SC2086 # a list of words
      apt_install "$sudo" $packages && return
    elif has_terminal; then
      tr ' ' '\n' <<<"${packages# }" >>"$TOOLS/declined"
    fi
  fi
  say "次のものがないまま続けます:${packages}。あとで scripts/run doctor を実行すると、対処方法がわかります。" \
    "Going on without:$packages. Later, scripts/run doctor tells you what needs them."
}

missing_system_packages() {
  local program
  have bwrap || echo bubblewrap
  have curl || echo ca-certificates curl
  have ps || echo procps
  for program in git jq less nano; do have $program || echo $program; done
  have npm || apt_node_is_too_old || echo nodejs npm
  python_has_pip || echo python3-venv # to get uv, and for the workbench
  if [[ $level == dev ]]; then
    # One unknown name would stop apt installing the rest, and only Debian has these two packages.
    if grep -qsx ID=debian /etc/os-release; then
      [[ ${CHROMIUM:-} ]] || have chromium-headless-shell || echo chromium-headless-shell
      have firefox-esr || have firefox || echo firefox-esr
    else
      have_chromium || echo chromium
    fi
    have initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || echo postgresql
    for program in caddy zsh; do have $program || echo $program; done
    [[ $(fc-list :lang=ja 2>/dev/null) ]] || echo fontconfig fonts-noto-cjk
  fi
}

apt_node_is_too_old() {
  local major
  major=$(LC_ALL=C apt-cache policy nodejs 2>/dev/null | sed -n 's/.*Candidate: \([0-9]*\)\..*/\1/p')
  [[ $major && $major -lt 18 ]]
}

apt_install() {
  local apt="$1 env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300"
  [[ -z $1 ]] || sudo true || return
  shift
  # One unreachable third-party source fails the update, though the packages we need are listed.
  $apt update || true
  $apt install --yes --no-install-recommends "$@"
}

# uv and Python

find_uv() {
  for UV in "$BIN/uv" "$TOOLS/uv/bin/uv" uv; do
    [[ $("$UV" pip install --help 2>/dev/null) == *--group* ]] && return
  done
  return 1
}

# Without Xcode's tools, a Mac's python3 only opens a dialog that offers them.
python_is_a_placeholder() {
  [[ $(uname -s) == Darwin ]] && ! xcode-select -p >/dev/null 2>&1
}

python_has_pip() { ! python_is_a_placeholder && python3 -c 'import ensurepip, venv' 2>/dev/null; }

install_uv() {
  if python_has_pip; then
    say "uv をインストールしています。" "Installing uv."
    python3 -m venv --clear "$TOOLS/uv"
    "$TOOLS/uv/bin/python" -m pip install --disable-pip-version-check "$(grep '^uv==' constraints.txt)"
  else
    agrees_to_download uv
    curl -fsSL "$UV_INSTALLER" | UV_UNMANAGED_INSTALL=$TOOLS/uv/bin sh
  fi
  UV=$TOOLS/uv/bin/uv
}

python_is_usable() { "$BIN/python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# A distribution builds its Python with optimisations. pyenv does not, and Viva is then slower.
distributions_python() {
  local python
  [[ $(uname -s) == Linux ]] && python=$(PATH=/usr/bin "$(command -v "$UV")" python find --system "$PYTHONS") &&
    "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info.releaselevel != "final")' && echo "$python"
} 2>/dev/null

create_venv() {
  [[ $(uname -sm) != 'Darwin x86_64' ]] || PYTHONS='>=3.11,<3.14' # onnxruntime has no later build for it
  ! python_is_a_placeholder || local -x UV_PYTHON_PREFERENCE=only-managed
  "$UV" python find --system "$PYTHONS" >/dev/null 2>&1 || agrees_to_download Python
  "$UV" venv --python "$(distributions_python || echo "$PYTHONS")" .venv
}

install_python_packages() {
  local node group=--group=dev
  [[ $level == dev ]] || group=''
  say "Viva と必要なライブラリをインストールしています。初回は数分かかることがあります。" \
    "Installing Viva and its libraries. The first time can take a few minutes."
  # A service's user cannot write bytecode, and would compile the libraries at each start.
  "$UV" pip install --python "$BIN/python" --constraints constraints.txt --compile-bytecode \
    --requirements pyproject.toml ${group:+"$group"}
  if ! node=$("$BIN/python" -m scripts.find_node); then
    agrees_to_download Node.js
    node=$("$BIN/python" -m scripts.find_node --download)
  fi
  # Reinstalling Viva runs its build, which bundles the browser libraries with that Node.
  PATH=$node:$PATH "$UV" pip install --python "$BIN/python" --no-deps --reinstall-package mcp-viva --editable .
}

# Chromium, for the tests

have_chromium() {
  [[ ${CHROMIUM:-} || -d '/Applications/Google Chrome.app' ]] ||
    have chromium-headless-shell || have chromium || have chromium-browser || have google-chrome
}

# On a system whose packages gave no Chromium.
download_chromium() {
  if ! { agrees_to_download Chromium && "$BIN/python" -m playwright install chromium; }; then
    say "Chromium がないため、ブラウザーのテストは失敗します。" "Without Chromium, the browser tests will fail."
  fi
}
