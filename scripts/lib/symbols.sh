# shellcheck shell=bash
# Lists the public symbols of Hoist's libraries, for the reference and for comparing two versions.

libraries=(HoistProviders MobileCoreServices Hoist HoistReorder HoistTesting HoistGTK)

# The cache that `swift build` filled, under the name that it used. Through a link, Clang finds each module twice.
module_cache() { realpath .build/debug/ModuleCache; }

# extract_symbols PACKAGE MODULES FOLDER: writes the symbols of the compiled modules into FOLDER/MODULE.
extract_symbols() {
  local module gtk target
  read -ra gtk <<<"$(pkg-config --cflags-only-I gtk4)"
  target=$(swift -print-target-info | sed -n 's/.*"triple": "\(.*\)",/\1/p' | head -n 1)
  for module in "${libraries[@]}"; do
    mkdir -p "$3/$module"
    swift symbolgraph-extract -module-name "$module" -target "$target" -I "$2" -I "$1/Sources/CGTK" "${gtk[@]}" \
      -module-cache-path "$(module_cache)" -minimum-access-level public -skip-synthesized-members \
      -skip-inherited-docs -emit-extension-block-symbols -output-dir "$3/$module"
  done
}

# checkout_symbols FOLDER [OPTION...]: those of this checkout. The options go to `swift build`.
checkout_symbols() {
  local module
  for module in "${libraries[@]}"; do swift build --target "$module" --quiet "${@:2}"; done
  extract_symbols . .build/debug/Modules "$1"
}

# declare_module PACKAGE MODULE: compiles only the declarations of a module and of those that it imports.
declare_module() {
  local name files imports gtk
  mapfile -d '' files < <(find "$1/Sources/$2" -name '*.swift' -print0 2>/dev/null)
  ((${#files[@]})) && [[ ! -e $1/Modules/$2.swiftmodule ]] || return 0
  mapfile -t imports < <(grep -hoP '^(@\w+ )*import \K\w+' "${files[@]}" | sort -u)
  for name in "${imports[@]}"; do declare_module "$1" "$name"; done
  read -ra gtk <<<"$(pkg-config --cflags-only-I gtk4)"
  swiftc -frontend -emit-module "${files[@]}" -module-name "$2" -package-name hoist -swift-version 6 \
    -parse-as-library -experimental-skip-all-function-bodies -suppress-warnings -I "$1/Modules" \
    -I "$1/Sources/CGTK" "${gtk[@]}" -module-cache-path "$(module_cache)" -o "$1/Modules/$2.swiftmodule"
}

# commit_symbols FOLDER COMMIT: those of a commit, which takes seconds.
commit_symbols() {
  local package=$1.package module
  mkdir -p "$package/Modules"
  git archive "$2" Sources | tar -x -C "$package"
  for module in "${libraries[@]}"; do declare_module "$package" "$module"; done
  extract_symbols "$package" "$package/Modules" "$1"
}
