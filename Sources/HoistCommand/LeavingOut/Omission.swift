import Foundation

/// A piece of an app that is not in the program, and why.
struct Omission: Codable {
  /// The file, from the project's folder, and the line.
  let location: String
  /// What it is, as in "a statement" or "the type Sync".
  let piece: String
  let reason: String
  /// The name that Hoist lacks, if that is the reason.
  var missingName: String?
  /// The drag, drop and data-source methods that lose something by it.
  var dragMethods: [String] = []
  /// The names that other code can no longer use.
  var lostNames: [String] = []
  /// The member that it is in, and the outline of a stand-in for that.
  var member: String?
  var outline: String?
  /// Whether it is a body that was never compiled, since the screen seemed not to need it.
  var isUnbuilt: Bool = false
}

extension [Omission] {
  /// The methods that matter first, then what Hoist lacks by name, then the rest.
  var report: String {
    let byName = [String?: [Omission]](grouping: filter { !$0.isUnbuilt }, by: \.missingName)
    let names: [String] = byName.keys.compactMap { $0 }.sorted().flatMap { name in
      ["  \(name)"] + byName[name, default: []].map { "      \($0.location): \($0.piece)" }
    }
    let lacksModule: Bool = contains { $0.missingName?.hasPrefix("module ") == true }
    let hint: [String] =
      lacksModule
      ? ["A library is used if its Swift sources are in the project's folder, its workspace or --packages."] : []
    let others: [String] = byName[nil, default: []].map { "  \($0.location): \($0.piece): \($0.reason)" }
    return sections([
      dragWarning,
      ("Hoist lacks these names, so the code that uses them is left out:", names + hint),
      (names.isEmpty ? "Left out:" : "Also left out:", others), unbuiltNote,
    ])
  }

  /// The methods that matter, and only a count of the rest.
  var briefReport: String {
    let total: Int = count { !$0.isUnbuilt }
    return sections([dragWarning, ("Left out:", total == 0 ? [] : ["  \(total) in all, which hoist build lists."])])
  }

  private var dragWarning: (title: String, lines: [String]) {
    (
      "warning: These drag, drop or data-source methods are not whole, so drags may differ from those on iOS:",
      flatMap { omission in omission.dragMethods.map { "  \($0), at \(omission.location)" } }
    )
  }

  private var unbuiltNote: (title: String, lines: [String]) {
    (
      "Not built, since the screen was not seen to need them:",
      contains(where: \.isUnbuilt) ? ["  \(count(where: \.isUnbuilt)) bodies. Each says so if it is reached."] : []
    )
  }
}

/// Lists under their titles. An empty one has no title either.
func sections(_ lists: [(title: String, lines: [String])]) -> String {
  lists.filter { !$0.lines.isEmpty }.flatMap { [$0.title] + $0.lines }.joined(separator: "\n")
}
