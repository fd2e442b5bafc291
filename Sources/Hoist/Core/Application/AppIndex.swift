/// What the adapter writes for each module, in place of the Objective-C runtime's tables.
@MainActor public protocol _AppIndex: AnyObject {
  /// Adds the module's classes by their names, and gives the class of the app's delegate if it has that.
  static func list(into classes: inout [String: AnyClass], delegate: inout AnyClass?)
  /// Offers the connector each outlet and action that the module declares for `object`.
  static func connect(_ object: AnyObject, with connector: _Connector)
}

/// The classes of the app's adapted modules.
@MainActor package struct AppClasses {
  package static let main: AppClasses = AppClasses(modules: AssetLibrary.main.modules)

  /// The name of the app's own module.
  package static var appModule: String? { AssetLibrary.main.modules.first }

  let indexes: [any _AppIndex.Type]
  private var classes: [String: AnyClass] = [:]
  private var delegateClass: AnyClass?

  /// Where two modules have a class of one name, the earlier wins.
  init(modules: [String]) {
    indexes = modules.compactMap { NSClassFromString("\($0)._HoistAppIndex") as? any _AppIndex.Type }
    for index in indexes.reversed() { index.list(into: &classes, delegate: &delegateClass) }
  }

  /// The class of the app's delegate, for a launcher. Without one, it says so and exits with status 2.
  package static func delegateOrExit() -> any (NSObject & UIApplicationDelegate).Type {
    if let delegate = main.delegateClass as? any (NSObject & UIApplicationDelegate).Type { return delegate }
    if InfoPlist.main.firstScreen != nil { return FirstScreen.Delegate.self }
    Misuse.warn(
      "The app has no class that conforms to UIApplicationDelegate. Hoist starts UIKit apps, not SwiftUI's. To start "
        + "at a controller, name it with --screen.")
    exit(2)
  }

  /// The class of a name such as `App.SceneDelegate`. Its module counts only for code that was not adapted.
  subscript(name: String) -> AnyClass? {
    classes[name.split(separator: ".").last.map(String.init) ?? ""]
      ?? (name.contains(".") ? NSClassFromString(name) : nil)
  }
}
