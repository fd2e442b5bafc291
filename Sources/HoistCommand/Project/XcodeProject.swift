import Foundation
import HoistXcode

/// The graph of objects in an `.xcodeproj`, and where its files are.
struct XcodeProject {
  /// The `.xcodeproj` itself.
  let url: URL
  let root: Fields
  private let objects: [String: Fields]
  /// The place of each file and group, by its id.
  private(set) var places: [String: URL] = [:]

  /// The folder that the project's paths start from.
  var folder: URL { url.deletingLastPathComponent() }

  /// Opens the project at `path`, or the one project in the folder there.
  init(path: String) throws {
    url = try Self.find(at: URL(fileURLWithPath: path).resolvingSymlinksInPath())
    let file: URL = url.appending(path: "project.pbxproj")
    let contents = try Fields(propertyList: file)
    objects = contents["objects"] as? [String: Fields] ?? [:]
    guard let root = objects[contents.string("rootObject") ?? ""] else {
      throw FileProblem(file, "The file describes no project. Restore an earlier version.")
    }
    self.root = root
    let base = URL(fileURLWithPath: root.string("projectDirPath") ?? "", in: folder)
    var pending: [(id: String, parent: URL)] = [(root.string("mainGroup") ?? "", base)]
    while let (id, parent) = pending.popLast() {
      guard let object = objects[id], places[id] == nil else { continue }
      let start: URL? = ["<group>": parent, "SOURCE_ROOT": base, "<absolute>": base][object.string("sourceTree") ?? ""]
      guard let place = start.map({ URL(fileURLWithPath: object.string("path") ?? "", in: $0) }) else { continue }
      places[id] = place
      pending += object.strings("children").map { ($0, place) }
    }
  }

  subscript(id: String?) -> Fields? { id.flatMap { objects[$0] } }

  /// The targets that are apps, for any system.
  var apps: [(id: String, name: String)] {
    root.strings("targets").filter { objects[$0]?.string("productType") == "com.apple.product-type.application" }
      .map { ($0, objects[$0]?.string("name") ?? "App") }
  }

  /// The objects that a list of ids names.
  func objects(_ key: String, of object: Fields) -> [Fields] { object.strings(key).compactMap { objects[$0] } }

  /// The ids of all objects of one class, in a fixed order.
  func ids(ofClass name: String) -> [String] { objects.filter { $0.value.string("isa") == name }.keys.sorted() }

  private static func find(at url: URL) throws -> URL {
    guard FileManager.default.fileExists(atPath: url.path) else {
      throw Failure("There is nothing at \(url.path). Give the path of an .xcodeproj, or of the folder that holds one.")
    }
    if url.pathExtension == "xcodeproj" { return url }
    let folder: URL = url.pathExtension == "xcworkspace" ? url.deletingLastPathComponent() : url
    func projects(in folder: URL) -> [URL] {
      folder.children.filter { $0.pathExtension == "xcodeproj" && $0.lastPathComponent != "Pods.xcodeproj" }
    }
    let near: [URL] = projects(in: folder)
    let found: [URL] = near.isEmpty ? folder.children.flatMap(projects) : near
    guard found.count < 2 else {
      throw Failure(
        "\(folder.path) holds several projects. Name one:\n" + found.map { "  \($0.path)" }.joined(separator: "\n"))
    }
    guard let project = found.first else {
      throw Failure("\(url.path) is no Xcode project, and holds none. Give the path of an .xcodeproj.")
    }
    return project
  }
}
