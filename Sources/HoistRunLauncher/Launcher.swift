import HoistGTK

/// The entry point with which `hoist run` links an app.
@main enum Launcher {
  static func main() { AppClasses.delegateOrExit().main() }
}
