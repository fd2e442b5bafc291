import Foundation

/// An `iOS.files`. Each line names a file or a folder, with `*` as a wildcard; `!` leaves it out; `#` is a comment.
struct FileList {
  let path: String
  let text: String

  /// The files that the list picks. A list that only leaves files out picks all the others.
  func pick(from files: [String]) throws(Diagnostic) -> [String] {
    var included: Set<String> = []
    var excluded: Set<String> = []
    for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
      let entry: String = line.trimmingCharacters(in: .whitespaces)
      if entry.isEmpty || entry.hasPrefix("#") { continue }
      let pattern: String = entry.trimmingPrefix("!").trimmingPrefix("./").trimmingCharacters(in: ["/"])
      let matches: [String] = files.filter { fnmatch(pattern, $0, 0) == 0 || fnmatch(pattern + "/*", $0, 0) == 0 }
      guard !matches.isEmpty else {
        throw Diagnostic(
          path, line: index + 1, "no Swift file matches '\(entry)'. Paths start inside the iOS folder.")
      }
      if entry.hasPrefix("!") { excluded.formUnion(matches) } else { included.formUnion(matches) }
    }
    return files.filter { (included.isEmpty || included.contains($0)) && !excluded.contains($0) }
  }
}
