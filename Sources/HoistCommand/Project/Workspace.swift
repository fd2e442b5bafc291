import Foundation
import HoistXcode

/// The projects and packages that Xcode opens together. A project with no workspace is one alone.
struct Workspace {
  /// The projects and the packages' folders.
  private(set) var members: [URL] = []
  private let url: URL

  /// Opens the workspace at `path`, or the one in the folder there or beside the project there.
  init(path: String) throws {
    url = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let isNamed: Bool = url.pathExtension == "xcworkspace"
    let folder: URL = url.pathExtension == "xcodeproj" ? url.deletingLastPathComponent() : url
    let found: [URL] = isNamed ? [url] : folder.children.filter { $0.pathExtension == "xcworkspace" }
    guard found.count == 1, case let file = found[0].appending(path: "contents.xcworkspacedata"), file.exists else {
      return
    }
    do {
      let base: URL = found[0].deletingLastPathComponent()
      add(try InterfaceDocument(contentsOf: file, rootName: "Workspace").root, in: base, container: base)
    } catch {
      if isNamed { throw error }
    }
  }

  /// The app called `name`, or the only one.
  func app(named name: String?) throws -> AppTarget {
    let listed: [URL] = members.filter { $0.pathExtension == "xcodeproj" && $0.lastPathComponent != "Pods.xcodeproj" }
    let projects: [XcodeProject] =
      url.pathExtension == "xcodeproj" ? [] : try listed.filter(\.exists).map { try XcodeProject(path: $0.path) }
    let withApps: [XcodeProject] = projects.filter { !$0.apps.isEmpty }
    let matches: [XcodeProject] = withApps.filter { project in project.apps.contains { name == nil || $0.name == name }
    }
    guard matches.count == 1 || withApps.count < 2 else {
      let names: String = withApps.flatMap(\.apps).map(\.name).joined(separator: ", ")
      throw Failure("\(url.path) builds several apps. Pick one with --target, or give its project's path: \(names).")
    }
    return try AppTarget(in: matches.first ?? withApps.first ?? XcodeProject(path: url.path), named: name)
  }

  private mutating func add(_ element: InterfaceElement, in group: URL, container: URL) {
    let parts: [Substring] = (element["location"] ?? "group:").split(
      separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    let place = URL(fileURLWithPath: String(parts.last ?? ""), in: parts[0] == "group" ? group : container).ignoringCase
    if element.name == "FileRef" { members.append(place) }
    for child in element.children { add(child, in: place, container: container) }
  }
}
