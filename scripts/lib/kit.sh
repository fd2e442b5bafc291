# shellcheck shell=bash

# kit_of CHECKOUT: the folder in the user's cache where that checkout's command and compiled modules are kept.
kit_of() {
  local cache=${XDG_CACHE_HOME:-}
  [[ $cache == /* ]] || cache=$HOME/.cache
  echo "$cache/hoist/kits/$(cksum <<<"$1" | cut -d ' ' -f 1)"
}
