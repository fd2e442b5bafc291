import Foundation
import HoistXcode

/// Finds what will not work in an app's storyboards and nibs, before any of them is loaded.
struct InterfaceAudit {
  /// What the adapter writes of each of the app's classes, counting what it inherits.
  struct ClassSummary: Decodable {
    let properties: Set<String>
    let selectors: [String]
    let isDragScreen: Bool
  }

  let documents: [InterfaceDocument]

  /// Throws if one of them cannot be read. The launch screen is never shown, so it does not count.
  init(of target: AppTarget, info: Fields) throws {
    documents = try target.resources.filter {
      ["storyboard", "xib"].contains($0.pathExtension)
        && $0.deletingPathExtension().lastPathComponent != info.string("UILaunchStoryboardName")
    }.map { try InterfaceDocument(contentsOf: $0) }
  }

  /// An element that Hoist lacks is listed once, however often it is used. Of one screen's build, only the scenes and
  /// nibs count that have one of its classes.
  func problems(given classes: [String: ClassSummary], isWholeApp: Bool) -> [FileProblem] {
    var (found, lacking): ([FileProblem], Set<String>) = ([], [])
    for document in documents {
      let scenes: [InterfaceElement] = document.root.list("scenes")
      let parts: [[InterfaceElement]] = (scenes.isEmpty ? [document.root] : scenes).map(\.descendants).filter { part in
        isWholeApp || part.lazy.compactMap(\.customClass).first { $0 != "UIResponder" }.flatMap { classes[$0] } != nil
      }
      let objects: [InterfaceElement] = parts.joined().filter { $0.id != nil }
      let byID = [String?: InterfaceElement](objects.map { ($0.id, $0) }) { first, _ in first }
      for object in objects {
        if object.isLacking, lacking.insert(object.name).inserted { found.append(document.lacking(object)) }
        let summary: ClassSummary? = object.customClass.flatMap { classes[$0] }
        if let name = object.customClass, summary == nil, !name.hasPrefix("UI") {
          found.append(document.unknownClass(of: object))
        }
        for connection in object.list("connections") {
          if let name = connection["property"], summary?.properties.contains(name) == false,
            !InterfaceKind.inheritedOutlets.contains(name)
          {
            found.append(document.missingMember(of: object, for: connection))
          }
          guard connection.name == "action", let receiver = byID[connection["destination"]],
            let selectors = receiver.customClass.flatMap({ classes[$0] })?.selectors,
            !selectors.map(actionName).contains(actionName(ofSelector: connection["selector"] ?? ""))
          else { continue }
          found.append(document.missingMember(of: receiver, for: connection))
        }
      }
    }
    return found
  }
}
