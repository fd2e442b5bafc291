import Foundation

/// What one run of the app is to do: take some taps from launch, then try some drags one after another.
struct Job: Codable, Sendable {
  let path: [Tap]
  let drags: [DragCase]
  /// Whether the run is to show a finding again, in which case it waits longer for the app and records a replay.
  let isConfirming: Bool
  let seed: UInt64
  let timeLimit: Int
}

/// What a worker writes down as it goes. Each is written before the app is called, since the app may not return.
enum Event: Codable, Sendable {
  /// The address at which the executable is loaded.
  case launching(base: UInt)
  /// The Swift for the steps so far that lead to the screen.
  case walking(code: [String])
  /// A tap of the path could not be taken.
  case lostTheWay(reason: String)
  case arrived(Survey)
  /// The latest state of the drag that has this place in the job.
  case attempt(Int, Attempt)
  case misuse(String, stack: [UInt])
  /// The app has come to code that was not compiled. If that had to give a value to a member, the run ends there.
  case leftOut(location: String, member: String?)
  case finished
}

/// The files by which the supervisor and one worker talk.
struct RunFolder: Sendable {
  /// The environment variable that names the folder, and so makes a process a worker.
  static let variable: String = "HOIST_CHECK_RUN"

  let url: URL

  var job: URL { url.appending(path: "job.json") }
  /// One `Event` a line.
  var events: URL { url.appending(path: "events") }
  /// Machine words: the signal that ended the worker, then the stack.
  var stack: URL { url.appending(path: "stack") }
  var errors: URL { url.appending(path: "errors") }
  var replay: URL { url.appending(path: "replay.json") }
  var home: URL { url.appending(path: "home") }
}
