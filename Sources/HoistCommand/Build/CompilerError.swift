import Foundation

/// One error of the compiler, at a line of the app's own file.
struct CompilerError: Hashable {
  let file: String
  let line: Int
  let column: Int
  let message: String

  /// The errors in the compiler's output, each once.
  static func all(in output: String) -> [CompilerError] {
    var seen: Set<CompilerError> = []
    return output.split(separator: "\n").compactMap { text in
      guard text.contains(": error: "), let match = text.wholeMatch(of: /(\/.*?):(\d+):(\d+): error: (.*)/) else {
        return nil
      }
      let error = CompilerError(
        file: String(match.1), line: Int(match.2) ?? 0, column: Int(match.3) ?? 1, message: String(match.4))
      return seen.insert(error).inserted ? error : nil
    }
  }

  /// The module, type or member whose absence it reports.
  var missingName: String? {
    if let match = message.wholeMatch(of: /no such module '(.*)'/) { return "module \(match.1)" }
    if let match = message.prefixMatch(of: /cannot find (?:type )?'(.*?)' in scope/) { return String(match.1) }
    if let match = message.firstMatch(of: /type '(?:any )?(.*?)\??'(?: \(aka .*?\))? has no member '(.*?)'/) {
      return "\(match.1).\(match.2)"
    }
    return message.prefixMatch(of: /'(.*?)' is not a member type of .*?'(?:\w+\.)?(.*?)'/).map { "\($0.2).\($0.1)" }
  }

  /// The message, without the adapter's name and its advice for users of the plugin.
  var reason: String { message.replacing(/^HoistAdapter: | Or leave this file out.*/, with: "") }

  var isAboutModule: Bool { message.hasPrefix("no such module") }

  func place(from folder: URL) -> String { "\(URL(fileURLWithPath: file).path(from: folder)):\(line)" }
}

extension [CompilerError] {
  /// What is missing, by name, and then the other errors, which often follow from that.
  func report(from folder: URL) -> String {
    let missing = [String?: [CompilerError]](grouping: self, by: \.missingName)
    let names: [String] = missing.keys.compactMap { $0 }.sorted().map { name in
      let places: [String] = missing[name, default: []].map { $0.place(from: folder) }
      return "  \(name)\n" + places.map { "      \($0)" }.joined(separator: "\n")
    }
    let others: [String] = missing[nil, default: []].map { "  \($0.place(from: folder)): \($0.message)" }
    return sections([
      ("Hoist lacks these names:", names), (names.isEmpty ? "The compiler says:" : "The compiler also says:", others),
    ])
  }
}
