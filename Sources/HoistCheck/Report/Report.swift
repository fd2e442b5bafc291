/// All that a check has to say. Encoded, it is `report.json`.
struct Report: Encodable, Sendable {
  /// A controller that the walk came to.
  struct Screen: Encodable, Sendable {
    let controller: String
    /// The taps that first led to it from launch, in words.
    let path: [String]
    /// The drags that began.
    var drags: Int = 0
    /// The drags that ended in a drop which the app accepted.
    var drops: Int = 0
    /// What limited the check of it, such as entries that all look alike.
    var notes: [String] = []
  }

  /// Somewhere that the walk did not go.
  struct Unvisited: Encodable, Sendable {
    /// The taps that would lead there from launch, in words.
    let path: [String]
    let reason: String
  }

  /// Code that works here, but is reported not to on iOS.
  struct Warning: Encodable, Sendable {
    let controller: String
    let message: String
    @Nullable var location: Location?
    let rules: [Rule]
  }

  /// Code of the app's that was not compiled.
  struct LeftOut: Encodable, Sendable {
    let location: String
    let reason: String
    let wasReached: Bool
    /// The member that a stand-in would replace.
    let standIn: String?
    /// The drag, drop and data-source methods that lose something by it.
    let dragMethods: [String]
  }

  let version: Int = 1
  /// The name of the app's module.
  let app: String
  let seed: UInt64
  var screens: [Screen] = []
  /// What fails the run.
  var findings: [Finding] = []
  /// Findings that rest on a rule of Hoist's own, or on left-out code. They are shown apart, and do not fail the run.
  var advisories: [Finding] = []
  var warnings: [Warning] = []
  var unvisited: [Unvisited] = []
  var leftOut: [LeftOut] = []
  /// Why nothing could be judged, and what to do about it.
  var obstacle: String?

  /// What the verdict has to be read with, because of left-out code.
  var caveats: [String] {
    func list(_ all: [String]) -> String {
      all.prefix(5).joined(separator: ", ") + (all.count > 5 ? " and \(all.count - 5) more" : "")
    }
    let methods: [String] = Set(leftOut.flatMap(\.dragMethods)).sorted()
    let reached: [String] = leftOut.filter(\.wasReached).map(\.location)
    return
      (methods.isEmpty ? [] : ["These methods are not whole, so drags may differ from those on iOS: \(list(methods))."])
      + (reached.isEmpty ? [] : ["The app went through left-out code, at \(list(reached))."])
  }

  var drags: Int { screens.map(\.drags).reduce(0, +) }
  var drops: Int { screens.map(\.drops).reduce(0, +) }
}

// swift-format-ignore: UseSynthesizedInitializer
/// An optional that is encoded as `null`, where it would otherwise be left out.
@propertyWrapper struct Nullable<Value: Encodable & Sendable>: Encodable, Sendable {
  var wrappedValue: Value?

  /// A property wrapper must declare this for its owner's initializer to take a plain optional.
  init(wrappedValue: Value?) { self.wrappedValue = wrappedValue }

  func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}
