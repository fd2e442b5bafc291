import HoistCore

/// What is known of one drag.
struct Attempt: Codable, Sendable {
  /// Something that works here but is reported not to on iOS.
  struct Hazard: Codable, Sendable {
    enum Kind: Codable, Sendable { case lateLoad, targetMethod, applyWhileReordering, appendedAgain }

    let kind: Kind
    var method: Method?
    var stack: [UInt] = []
  }

  let dragCase: DragCase
  var controller: String
  /// The steps so far, as Swift.
  var code: [String] = []
  /// What the user did, as a sentence.
  var story: String = ""
  /// The rules that decided what the app was told.
  var rules: Set<Rule.Name> = []
  /// The method that took the drop. Nil until one has.
  var method: Method?
  var didBegin: Bool = false
  var wasAccepted: Bool = false
  /// Whether the app asked for the data of an item from another application.
  var didLoad: Bool = false
  var isSeveral: Bool = false
  /// Whether an entry was put back where it was.
  var isInPlace: Bool = false
  /// Whether a list was given nil for a destination.
  var lacksDestination: Bool = false
  var flaw: Flaw?
  var placement: Placement?
  var hazards: [Hazard] = []
  /// What limits the check of this screen.
  var note: String?
  /// Whether it ended for want of something that is no fault of the app's.
  private(set) var wasAbandoned: Bool = false

  mutating func abandon(because reason: String) { (note, wasAccepted, wasAbandoned) = (reason, false, true) }
}

/// A delegate method of the app's.
struct Method: Hashable, Codable, Sendable {
  /// The label that stands for the action of a gesture recognizer, whatever it is called.
  static let gesture: String = "GestureRecognizer"

  /// The delegate's class, then its superclasses.
  let owners: [String]
  /// The argument label that sets it apart, such as `moveRowAt`.
  let label: String
}

/// What one drag did wrong.
struct Flaw: Codable, Sendable {
  let check: Finding.Check
  let message: String
  var mistake: Mistake?
  /// Those that it rests on besides the attempt's.
  var rules: Set<Rule.Name> = []
  var expected: [[String]]?
  var actual: [[String]]?
  /// The line that makes a test fail.
  var assertion: String?
  /// Offsets in the executable, innermost first.
  var stack: [UInt] = []
  /// The `file:line` that a trap's own message names. Line tables have no line for some traps, such as that of `!`.
  var blamed: String?
}

/// Where a drop put its items, in a list that is consistent. It takes many to tell a mistake from a list that sorts
/// or pins its entries.
struct Placement: Codable, Sendable {
  enum Result: Hashable, Codable, Sendable {
    case kept
    case unchanged
    /// The other entries kept their order, and the items came to this position.
    case elsewhere(EntryPath)
    /// The entry traded places with the one at its destination.
    case swapped
    /// The entry at the destination went to the source's place.
    case backwards
    /// The entries came out in alphabetical order, or some kept their positions while the rest moved around them.
    case arranged
    case scrambled
  }

  let result: Result
  /// Where the entry was, if it is the list's own and the only one.
  let origin: EntryPath?
  /// Where the gap showed that it would be. Nil if none showed.
  let promised: EntryPath?
  /// Whether the items came first or last in their section.
  let isAtEdge: Bool
  /// What to report if the result turns out to be no choice of the app's.
  let flaw: Flaw
}
