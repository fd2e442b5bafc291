import Foundation

/// The folder that stands for an app's sandbox, where its documents and defaults go.
struct AppHome {
  let url: URL

  /// The home that an app keeps from one run to the next.
  static func lasting(for build: AppBuild) -> AppHome {
    let identifier: String = build.bundle.info.string("CFBundleIdentifier") ?? build.target.moduleName
    let name = String(identifier.replacing("/", with: "-").trimmingPrefix { $0 == "." })
    return AppHome(url: .userFolder("XDG_DATA_HOME", or: ".local/share").appending(path: "hoist/\(name)"))
  }

  /// Runs `body` with an empty home, which is then removed.
  static func withEmpty<Result>(_ body: (AppHome) throws -> Result) rethrows -> Result {
    let home = AppHome(url: FileManager.default.temporaryDirectory.appending(path: "hoist-\(UUID())"))
    defer { try? FileManager.default.removeItem(at: home.url) }
    return try body(home)
  }

  /// Makes the folders, and gives the variables that send Foundation there. The user's own settings and themes join
  /// the system's, where GTK still finds them.
  func environment() throws -> [String: String] {
    let folders: [String: String] = [
      "XDG_CONFIG_HOME": "Library/Preferences", "XDG_DATA_HOME": "Library/Application Support",
      "XDG_CACHE_HOME": "Library/Caches",
    ]
    for path in folders.values + ["Documents"] { try url.appending(path: path).makeFolder() }
    var variables: [String: String] = folders.mapValues { url.appending(path: $0).path }
    variables["CFFIXED_USER_HOME"] = url.path
    for (kind, own, system) in [
      ("CONFIG", ".config", "/etc/xdg"), ("DATA", ".local/share", "/usr/local/share:/usr/share"),
    ] {
      let shared: String = ProcessInfo.processInfo.environment["XDG_\(kind)_DIRS"] ?? system
      variables["XDG_\(kind)_DIRS"] = "\(URL.userFolder("XDG_\(kind)_HOME", or: own).path):\(shared)"
    }
    return variables
  }
}
