import Foundation
import HoistXcode

/// The settings of one target in its Debug configuration, for the iOS simulator.
struct BuildSettings {
  private var values: [String: String]

  init(of target: Fields, in project: XcodeProject) throws {
    values = [
      "TARGET_NAME": target.string("name") ?? "App", "PRODUCT_NAME": "$(TARGET_NAME)",
      "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "PROJECT_NAME": project.url.deletingPathExtension().lastPathComponent, "SRCROOT": project.folder.path,
      "SOURCE_ROOT": project.folder.path, "PROJECT_DIR": project.folder.path, "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL",
      "DEVELOPMENT_LANGUAGE": project.root.string("developmentRegion") ?? "en", "CONFIGURATION": "Debug",
    ]
    for owner in [project.root, target] {
      let all: [Fields] = project.objects(
        "buildConfigurations", of: project[owner.string("buildConfigurationList")] ?? [:])
      guard let chosen = all.first(where: { $0.string("name") == "Debug" }) ?? all.first else { continue }
      let base: URL? =
        project.places[chosen.string("baseConfigurationReference") ?? ""]
        ?? project.places[chosen.string("baseConfigurationReferenceAnchor") ?? ""]?
        .appending(path: chosen.string("baseConfigurationReferenceRelativePath") ?? "")
      var seen: Set<URL> = []
      if let base { try read(configurationFile: base, seen: &seen) }
      for (key, value) in (chosen["buildSettings"] as? Fields ?? [:]).sorted(by: { $0.key < $1.key }) {
        assign(value as? String ?? (value as? [String] ?? []).joined(separator: " "), to: key)
      }
    }
  }

  subscript(name: String) -> String? { values[name].map { expand($0) }.flatMap { $0.isEmpty ? nil : $0 } }

  var isForIOS: Bool { self["SDKROOT"].map { $0 == "auto" || $0.hasPrefix("iphone") } ?? true }
  var names: [String] { values.keys.sorted() }

  func words(_ name: String) -> [String] {
    (self[name] ?? "").split { $0.isWhitespace || $0 == "\"" }.map(String.init)
  }

  /// `text` with each `$(NAME)` and `${NAME:modifier}` replaced. A setting that is unknown, or uses itself, is empty.
  func expand(_ text: String) -> String {
    var budget: Int = 1000
    return expand(text, within: [], budget: &budget)
  }

  private func expand(_ text: String, within outer: [String], budget: inout Int) -> String {
    var text: String = text
    while budget > 0, let match = text.firstMatch(of: /\$[({]([^(){}$]*)[)}]/) {
      budget -= 1
      let parts: [String] = match.1.components(separatedBy: ":")
      let raw: String = outer.contains(parts[0]) ? "" : values[parts[0]] ?? ""
      let value: String = expand(raw, within: outer + [parts[0]], budget: &budget)
      text.replaceSubrange(match.range, with: parts.dropFirst().reduce(value, Self.modify))
    }
    return text
  }

  private static func modify(_ value: String, by modifier: String) -> String {
    func keepingWords(_ filler: Character) -> String { String(value.map { $0.isLetter || $0.isNumber ? $0 : filler }) }
    return switch modifier {
    case "c99extidentifier", "identifier": (value.first?.isNumber == true ? "_" : "") + keepingWords("_")
    case "rfc1034identifier": keepingWords("-")
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    default: value.isEmpty && modifier.hasPrefix("default=") ? String(modifier.dropFirst(8)) : value
    }
  }

  private mutating func assign(_ value: String, to key: String) {
    let name = String(key.prefix { $0 != "[" })
    let conditions: [Substring] = key.dropFirst(name.count).split { "[],".contains($0) }
    let simulator: [String] = ["sdk=iphonesimulator", "config=Debug", "arch=arm64"]
    guard conditions.allSatisfy({ pattern in simulator.contains { fnmatch(String(pattern), $0, 0) == 0 } }) else {
      return
    }
    values[name] = ["$(inherited)", "${inherited}", "$(\(name))"].reduce(value) {
      $0.replacing($1, with: values[name] ?? "")
    }
  }

  /// A file that is missing is passed over, as that of CocoaPods is in a fresh checkout.
  private mutating func read(configurationFile file: URL, seen: inout Set<URL>) throws {
    guard FileManager.default.fileExists(atPath: file.path), seen.insert(file).inserted else { return }
    for line in String(decoding: try Data(xcodeFile: file), as: UTF8.self).split(whereSeparator: \.isNewline) {
      if let match = line.firstMatch(of: /#include\??\s*"(.*)"/), !line.hasPrefix("//") {
        try read(
          configurationFile: URL(fileURLWithPath: String(match.1), in: file.deletingLastPathComponent()), seen: &seen)
      } else if let match = line.wholeMatch(of: /\W*?(\w+(?:\[.*?\])*)\s*=\s*(.*?);?\s*(?:\/\/.*)?/),
        !line.contains(/^\s*\/\//)
      {
        assign(String(match.2), to: String(match.1))
      }
    }
  }
}
