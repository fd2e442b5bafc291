import HoistXcode

/// What an app's Info.plist says of its launch.
package struct InfoPlist: @unchecked Sendable {
  private typealias Fields = [String: Any]

  /// The main bundle's, which the `hoist` command writes, or else that in the folder that the adapter compiled.
  @MainActor package static let main: InfoPlist = {
    let written: Fields = Bundle.main.infoDictionary ?? [:]
    guard written.isEmpty, let file = AssetLibrary.main.file(named: "Info.plist") else { return InfoPlist(written) }
    let contents: Any? = try? PropertyListSerialization.propertyList(from: Data(xcodeFile: file), format: nil)
    return InfoPlist(contents as? Fields ?? [:])
  }()

  /// The family that the command chose. An adapted folder's Info.plist is not asked, so that its windows keep their size.
  package static let device: UIUserInterfaceIdiom? = (Bundle.main.infoDictionary?["UIDeviceFamily"] as? [Int]).map {
    $0 == [2] ? .pad : .phone
  }

  private let fields: Fields

  package init(_ fields: [String: Any]) { self.fields = fields }

  var mainStoryboard: String? {
    (Self.device == .pad ? fields["UIMainStoryboardFile~ipad"] : nil) as? String ?? fields["UIMainStoryboardFile"]
      as? String
  }

  @MainActor var firstScreen: FirstScreen? {
    guard let entry = fields["HoistScreen"] as? [String: String], let name = entry["Class"] else { return nil }
    return FirstScreen(className: name, scene: entry["Storyboard"].map { ($0, entry["Object"] ?? "") })
  }

  /// What to do about a screen that cannot be made as it is, if the app starts at one.
  @MainActor package var remedyForFirstScreen: String? {
    firstScreen.map {
      "To give \($0.className) arguments or data, write makeScreen() among the stand-ins, which hoist init outlines."
    }
  }

  /// The size of the device's screen, turned if the app is never upright. A tablet lies on its side if it may.
  var screenSize: CGSize {
    let device: UIUserInterfaceIdiom? = Self.device
    let key: String = "UISupportedInterfaceOrientations"
    let ways: [String] = ((device == .pad ? fields["\(key)~ipad"] : nil) ?? fields[key]) as? [String] ?? []
    func allows(_ way: String) -> Bool { ways.isEmpty || ways.contains { $0.contains(way) } }
    if device == .pad {
      return allows("Landscape") ? CGSize(width: 1024, height: 768) : CGSize(width: 768, height: 1024)
    }
    return allows("Portrait") ? CGSize(width: 393, height: 852) : CGSize(width: 852, height: 393)
  }

  /// What to do about a launch that shows nothing.
  @MainActor package var remedyForNoWindow: String {
    if let remedyForFirstScreen { return remedyForFirstScreen }
    guard let name = scene(named: nil)?.storyboard ?? mainStoryboard else {
      return "Name a main storyboard in its Info.plist, or make a UIWindow and set its rootViewController."
    }
    return "Check that \(name).storyboard is in the target, and that it marks a controller as the initial one."
  }

  var forcedStyle: UIUserInterfaceStyle {
    ["Light": .light, "Dark": .dark][fields["UIUserInterfaceStyle"] as? String ?? ""] ?? .unspecified
  }

  /// The configuration of that name, or else the first.
  func scene(named name: String?) -> (delegate: String?, storyboard: String?)? {
    let roles: Fields? = (fields["UIApplicationSceneManifest"] as? Fields)?["UISceneConfigurations"] as? Fields
    let all: [Fields] = roles?[UISceneSession.Role.windowApplication.rawValue] as? [Fields] ?? []
    guard let chosen = all.first(where: { $0["UISceneConfigurationName"] as? String == name }) ?? all.first else {
      return nil
    }
    return (chosen["UISceneDelegateClassName"] as? String, chosen["UISceneStoryboardFile"] as? String)
  }

  /// Makes the types that the app exports or imports known, with their parents, extensions and MIME types.
  func declareTypes() {
    func list(_ value: Any?) -> [String] { value as? [String] ?? [value as? String].compactMap { $0 } }
    for entry in ["UTImportedTypeDeclarations", "UTExportedTypeDeclarations"].flatMap({ fields[$0] as? [Fields] ?? [] })
    {
      guard let type = (entry["UTTypeIdentifier"] as? String).map(UTType.init(unchecked:)) else { continue }
      let tags: Fields = entry["UTTypeTagSpecification"] as? Fields ?? [:]
      TypeRegistry.declare(
        type, parents: list(entry["UTTypeConformsTo"]).map(UTType.init(unchecked:)),
        mimeTypes: list(tags["public.mime-type"]), extensions: list(tags["public.filename-extension"]))
    }
  }
}
