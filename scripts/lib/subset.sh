# shellcheck shell=bash
# SwiftPM builds the plugin's tool for any product, and every target for any test. A script that needs only a few
# targets, with settings of its own, saves minutes by giving them a package of their own.

# make_subset PACKAGE TARGET...: makes a package of these targets and those that they need. Its manifest is Hoist's own,
# so a caller may append to it.
make_subset() {
  local package=$1 names
  shift
  mkdir -p "$package"
  ln -sfn "$PWD/Sources" "$PWD/Tests" "$package"
  printf -v names '"%s", ' "$@"
  cat Package.swift - >"$package/Package.swift" <<SWIFT

var (kept, pending): (Set<String>, [String]) = ([], [$names])
while let name = pending.popLast() {
  guard kept.insert(name).inserted, let target = package.targets.first(where: { \$0.name == name }) else { continue }
  for case .byNameItem(let dependency, _) in target.dependencies { pending.append(dependency) }
}
package.products = []
package.targets.removeAll { !kept.contains(\$0.name) }
SWIFT
}
