import Foundation

/// The command line.
struct Arguments {
  enum Verb: String {
    case build, run, check, test
    case initialize = "init"
  }

  static let usage: String = """
    Usage: hoist build PATH          Compile an iOS app, and list what Hoist lacks for it
           hoist run PATH            Open it in a window
           hoist check PATH          Launch it headless, drag all that drags, and report what goes wrong
           hoist test PATH FILE...   Compile those test files with the app, and run them
           hoist init PATH [DIR]     Write a folder with a first test, and outlines of the stand-ins that drags need

    PATH is an .xcodeproj, an .xcworkspace, or a folder that holds one.

      --target NAME            The app to build, if the project has several
      --screen TYPE            Build only what that controller needs, and start there
      --stand-ins DIR          Swift files whose types and members replace the app's, and tests
      --packages DIR           Where the checkouts of remote packages are
      --device phone|tablet    The size of its window, in place of what the target says
      --strict                 Stop if the app does not compile whole, rather than leave pieces out
      --report DIR             Where check writes its report (default: hoist-report)
      --seed N                 Another of check's walks
      --strict-rules           Have check fail on findings that rest on Hoist's own rules too
      --taps N, --depth N      The most taps that check tries in all (100), and in a row (6)
      --time-limit SECONDS     The processor time after which check takes one step for a hang (4)
      --filter PATTERN         The tests to run

    Exit status: 0 done, 1 findings or a failed test, 2 nothing could be judged.
    """

  /// The options that only one verb takes, and whether each has a value. They go on to the launched program.
  private static let ownOptions: [Verb: [String: Bool]] = [
    .check: [
      "--report": true, "--seed": true, "--strict-rules": false, "--taps": true, "--depth": true, "--time-limit": true,
    ], .test: ["--filter": true],
  ]

  let verb: Verb
  let path: String
  let files: [URL]
  private(set) var target: String?
  private(set) var screen: String?
  var standIns: URL?
  private(set) var packages: [URL] = []
  private(set) var device: Device?
  private(set) var isStrict: Bool = false
  private(set) var passedOn: [String] = []

  init(_ words: [String]) throws {
    func mistake(_ message: String) -> Failure { Failure("\(message) See hoist --help.") }
    guard let verb = Verb(rawValue: words.first ?? "") else {
      throw mistake(
        words.first.map { "There is no command \"\($0)\"." } ?? "Say what to do: build, run, check, test or init.")
    }
    var rest: ArraySlice<String> = words.dropFirst().flatMap {
      $0.hasPrefix("--") ? $0.split(separator: "=", maxSplits: 1).map(String.init) : [$0]
    }[...]
    var paths: [String] = []
    while let word = rest.popFirst() {
      func value() throws -> String {
        guard let value = rest.popFirst() else { throw mistake("\(word) needs a value.") }
        return value
      }
      if word == "--target" {
        target = try value()
      } else if word == "--screen" {
        screen = try value()
        if screen?.wholeMatch(of: /\w+(\.\w+)*/) == nil { throw mistake("--screen takes the name of a type.") }
      } else if word == "--stand-ins" {
        standIns = URL(typed: try value())
      } else if word == "--packages" {
        let folder = URL(typed: try value())
        guard folder.isFolder else { throw mistake("--packages takes a folder, and \(folder.path) is none.") }
        packages.append(folder)
      } else if word == "--strict" {
        isStrict = true
      } else if word == "--device" {
        device = ["phone": .phone, "tablet": .tablet][try value()]
        if device == nil { throw mistake("--device is phone or tablet.") }
      } else if let hasValue = Self.ownOptions[verb]?[word] {
        passedOn += hasValue ? [word, try value()] : [word]
      } else if word.hasPrefix("-") {
        throw mistake("\(verb.rawValue) has no option \(word).")
      } else {
        paths.append(word)
      }
    }
    guard let path = paths.first else { throw mistake("Give the path of an Xcode project.") }
    if verb == .test, paths.count == 1, standIns == nil { throw mistake("Name the test files after the project.") }
    if verb != .test, paths.count > (verb == .initialize ? 2 : 1) {
      throw mistake("\(verb.rawValue) takes one project. Quote a path that holds spaces.")
    }
    (self.verb, self.path, files) = (verb, path, paths.dropFirst().map(URL.init(typed:)))
  }

  /// The options that say what is built, as they are written.
  var selection: [String] {
    let values: [(String, String?)] =
      [("--target", target), ("--screen", screen), ("--stand-ins", standIns?.path)]
      + packages.map { ("--packages", $0.path) }
    return values.flatMap { option, value in value.map { [option, $0] } ?? [] }
  }
}
