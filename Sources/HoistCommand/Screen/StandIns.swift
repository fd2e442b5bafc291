import Foundation

/// The user's folder of Swift files that go with the app. Those that import a test library are its tests.
struct StandIns {
  /// The module for those that the app's libraries can use too.
  static let sharedModule: String = "HoistStandIns"

  let folder: URL?
  private(set) var files: [URL] = []
  private(set) var tests: [URL] = []

  init(in folder: URL?) throws {
    self.folder = folder
    guard let folder else { return }
    guard folder.isFolder else { throw Failure("\(folder.path) is no folder of stand-ins. hoist init writes one.") }
    for file in folder.files where file.pathExtension == "swift" {
      let isTest: Bool = !Set(try file.importedModules()).isDisjoint(with: ["Testing", "XCTest", "HoistTesting"])
      if isTest { tests.append(file) } else { files.append(file) }
    }
  }
}
