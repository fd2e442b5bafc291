import Foundation
import HoistXcode

/// What an app's storyboards and nibs say of where a screen comes from, and of the classes that come with it.
struct Scenes {
  let documents: [InterfaceDocument]

  /// For a class, or a name that code may spell as a string, the classes and scenes that are made along with it.
  ///
  /// A scene brings those that it contains, but not those that it leads to.
  var companions: [String: [String]] {
    var table: [String: [String]] = [:]
    for document in documents {
      let name: String = document.name
      guard document.file.pathExtension == "storyboard" else {
        table[name, default: []] += document.root.descendants.compactMap(\.customClass)
        continue
      }
      func key(_ id: String?) -> String { "\(name) \(id ?? "")" }
      table[name, default: []].append(key(document.root["initialViewController"]))
      for (scene, controller) in document.scenes {
        let inside: [InterfaceElement] = scene.descendants
        table[key(controller.id), default: []] +=
          inside.compactMap(\.customClass)
          + inside.filter { ["embed", "relationship"].contains($0["kind"]) }.map { key($0["destination"]) }
          + [controller["referencedIdentifier"] ?? controller["storyboardName"]].compactMap { $0 }
        for case let alias? in [controller.customClass, controller["storyboardIdentifier"]] {
          table[alias, default: []].append(key(controller.id))
        }
      }
    }
    return table
  }

  /// What the Info.plist tells the launcher of a screen. A scene comes in its navigation controller, if it has one.
  func launchInfo(for screen: String) -> [String: String] {
    for document in documents {
      let controllers: [InterfaceElement] = document.scenes.map(\.controller)
      guard let own = controllers.first(where: { $0.customClass == screen }) else { continue }
      let stack: InterfaceElement? = controllers.first { stack in
        stack.customClass == nil
          && stack.list("connections").contains {
            $0["relationship"] == "rootViewController" && $0["destination"] == own.id
          }
      }
      return [
        "Class": screen, "Storyboard": document.name, "Object": (stack ?? own).id ?? "",
        "Identifier": own["storyboardIdentifier"] ?? "",
      ]
    }
    return ["Class": screen]
  }
}

extension InterfaceDocument {
  fileprivate var name: String { file.deletingPathExtension().lastPathComponent }

  fileprivate var scenes: [(scene: InterfaceElement, controller: InterfaceElement)] {
    root.list("scenes").compactMap { scene in
      let objects: [InterfaceElement] = scene.list("objects")
      return (objects.first { $0["sceneMemberID"] == "viewController" } ?? objects.first).map { (scene, $0) }
    }
  }
}
