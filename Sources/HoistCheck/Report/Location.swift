/// A line of the app's source. It is encoded as `Notes/List.swift:27`.
struct Location: Hashable, Encodable, Sendable, CustomStringConvertible {
  struct Line: Hashable, Sendable {
    let number: Int
    let text: String
  }

  /// Relative to the project's folder.
  let file: String
  let line: Int
  /// That line and those around it.
  var excerpt: [Line] = []

  var description: String { "\(file):\(line)" }

  func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
