import Foundation
import HoistXcode

/// The kinds of screen that an app's window can stand for, by their numbers in `UIDeviceFamily`.
enum Device: Int {
  case phone = 1
  case tablet
}

extension AppTarget {
  /// The Info.plist that Xcode would build: the target's file, under the keys that its settings generate.
  func infoPlist(for device: Device?) throws -> Fields {
    var info: Fields = [
      "CFBundleName": settings["PRODUCT_NAME"] ?? name,
      "CFBundleIdentifier": settings["PRODUCT_BUNDLE_IDENTIFIER"] ?? moduleName,
      "CFBundleDevelopmentRegion": settings["DEVELOPMENT_LANGUAGE"] ?? "en",
      "CFBundleShortVersionString": settings["MARKETING_VERSION"] ?? "1.0",
      "CFBundleVersion": settings["CURRENT_PROJECT_VERSION"] ?? "1",
    ]
    if let path = settings["INFOPLIST_FILE"] {
      let written = try Fields(propertyList: URL(fileURLWithPath: path, in: project.folder).ignoringCase)
      info.merge(written.mapValues(expanded).filter { $0.value as? String != "" }) { _, new in new }
    }
    for setting in settings.names where settings["GENERATE_INFOPLIST_FILE"] == "YES" {
      guard let key = setting.wholeMatch(of: /INFOPLIST_KEY_(.*)/)?.1, let value = settings[setting],
        !key.hasSuffix("_Generation")
      else { continue }
      let name: String = key.replacing("_iPhone", with: "").replacing("_iPad", with: "~ipad").description
      info[name] =
        key.contains("Orientations") ? settings.words(setting) : ["YES": true, "NO": false][value] ?? value as Any
    }
    info["UIDeviceFamily"] = [(device ?? self.device(given: info)).rawValue]
    return info
  }

  /// An app for both gets the device that its first storyboard was laid out on.
  private func device(given info: Fields) -> Device {
    let families: String = settings["TARGETED_DEVICE_FAMILY"] ?? "1"
    guard families.contains("1"), families.contains("2") else { return families.contains("2") ? .tablet : .phone }
    let name: String = info.string("UIMainStoryboardFile") ?? "Main"
    let storyboard: URL? = resources.first { $0.lastPathComponent == "\(name).storyboard" }
    return storyboard.flatMap { try? InterfaceDocument(contentsOf: $0) }?.isDesignedForTablet == true ? .tablet : .phone
  }

  private func expanded(_ value: Any) -> Any {
    switch value {
    case let text as String: settings.expand(text)
    case let list as [Any]: list.map(expanded)
    case let fields as Fields: fields.mapValues(expanded)
    default: value
    }
  }
}
