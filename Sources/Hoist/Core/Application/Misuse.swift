/// A report that the API was used in a way that UIKit answers with an exception.
public struct Misuse: Error, Sendable, Equatable, CustomStringConvertible {
  /// What was wrong, and how to mend it.
  public let description: String

  private static let storedHandler: Locked<@Sendable (Misuse) -> Void> = Locked { fatalError($0.description) }

  /// Receives the reports that no test stage records. The default stops the program, as iOS does; if a replacement
  /// returns, Hoist recovers and goes on.
  public static var handler: @Sendable (Misuse) -> Void {
    get { storedHandler.value }
    set { storedHandler.exchange(newValue) }
  }

  /// Reports to `scene`, else to the scene whose callback is running, else to the process-wide handler.
  package static func report(_ message: String, in scene: Scene? = nil) {
    let misuse = Misuse(description: message)
    if let recorder = (scene ?? Scene.running)?.recorder {
      recorder.record(misuse)
    } else {
      handler(misuse)
    }
  }

  /// Reports misuse after which the app is likely to trap on a cast or an outlet, before a test can read the record.
  static func reportAloud(_ message: String, in scene: Scene? = nil) {
    if (scene ?? Scene.running)?.recorder != nil { warn(message) }
    report(message, in: scene)
  }

  /// Writes to standard error about a mistake that iOS also lets pass.
  static func warn(_ message: String) {
    try? FileHandle.standardError.write(contentsOf: Data("Hoist: \(message)\n".utf8))
  }

  /// Reports something that iOS only logs. A stage records it like any misuse, but an app goes on.
  static func warn(_ message: String, in scene: Scene?) {
    if (scene ?? Scene.running)?.recorder == nil { warn(message) } else { report(message, in: scene) }
  }
}
