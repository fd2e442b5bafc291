import Hoist
import HoistCheck

/// The entry point with which `hoist check` links an app.
@main enum Launcher {
  static func main() { Checker.main(delegate: AppClasses.delegateOrExit()) }
}
