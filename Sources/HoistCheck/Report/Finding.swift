import Foundation

/// One cause of drags going wrong, shown by its shortest case.
struct Finding: Encodable, Sendable {
  enum Check: String, Codable, Sendable { case misuse, agreement, conservation, landing, crash, hang }

  /// A well-known mistake.
  struct Diagnosis: Encodable, Sendable {
    let name: String
    let remedy: String
  }

  private enum CodingKeys: CodingKey {
    case controller, check, message, count, location, method, mistake, rules, path, expected, actual, test, leftOut
  }

  let controller: String
  let check: Check
  let message: String
  /// The drags that showed it.
  let count: Int
  /// The line that trapped, hung or misused a list. For any other finding, that of `method`.
  @Nullable var location: Location?
  /// The delegate method at fault, such as `NotesViewController.tableView(_:moveRowAt:to:)`.
  let method: String?
  let mistake: Diagnosis?
  /// The rules of behaviour that it rests on. A trap outside any drag rests on none.
  let rules: [Rule]
  /// The taps that lead to the screen from launch, in words.
  let path: [String]
  /// The entries that the list should have had, by section.
  let expected: [[String]]?
  /// The entries that it had.
  let actual: [[String]]?
  /// A test file for `hoist test` that fails for as long as the bug is there.
  let test: String
  /// The recording of the shortest case, as JSON. It ends early if the app trapped or hung.
  var replay: Data?
  /// Code that was not compiled and may be the cause, which makes this an advisory.
  var leftOut: String?

  /// That of its least certain rule.
  var basis: Rule.Basis { rules.map(\.basis).max() ?? .documented }
}
