/// The named images and colours in some folders: loose files, and the sets of uncompiled asset catalogues.
final class AssetLibrary: Sendable {
  /// The adapter leaves a resource of this name, which holds the path of the app's own folder.
  private static let pointerName: String = "HoistAppFolder.txt"
  private static let libraries: Locked<[URL: AssetLibrary]> = Locked([:])

  /// The files beside the program, the resources of all of its targets, and any folder that the adapter compiled.
  static let main: AssetLibrary = {
    let beside: [URL] = contents(of: Bundle.main.resourceURL ?? Bundle.main.bundleURL)
    return AssetLibrary(
      beside.filter { ["resources", "bundle", "xcassets", "lproj"].contains($0.pathExtension) || !$0.isFolder })
  }()

  static func of(_ bundle: Bundle?) -> AssetLibrary {
    guard let folder = bundle?.bundleURL, folder != Bundle.main.bundleURL else { return main }
    if let known = libraries.value[folder] { return known }
    let library = AssetLibrary([folder])
    libraries.withLock { $0[folder] = library }
    return library
  }

  /// Files by their names, and sets by their names in the catalogue with the extension. The first found is kept.
  private let entries: [String: URL]
  /// The adapted modules, each of which leaves its name in a resource.
  let modules: [String]
  /// An image is decoded once, so that two with the same name are equal.
  private let images: Locked<[String: UIImage]> = Locked([:])

  private init(_ roots: [URL]) {
    var entries: [String: URL] = [:]
    var (seen, modules): (Set<String>, [String]) = ([], [])
    func add(_ url: URL, prefix: String) {
      if url.lastPathComponent == Self.pointerName, let path = try? String(contentsOf: url, encoding: .utf8) {
        return add(URL(fileURLWithPath: path), prefix: "")
      }
      if url.lastPathComponent == "HoistAppModule.txt", let name = try? String(contentsOf: url, encoding: .utf8) {
        modules += name.components(separatedBy: "\n")
        return
      }
      guard url.isFolder, !["imageset", "symbolset", "colorset"].contains(url.pathExtension) else {
        return entries.merge([prefix + url.lastPathComponent: url]) { first, _ in first }
      }
      let folder: URL = url.resolvingSymlinksInPath()
      guard seen.insert(folder.path).inserted else { return }
      let isNamespace: Bool = AssetSet(at: folder)?.providesNamespace == true
      for child in Self.contents(of: folder) {
        add(child, prefix: isNamespace ? "\(prefix)\(url.lastPathComponent)/" : prefix)
      }
    }
    for root in roots { add(root, prefix: "") }
    (self.entries, self.modules) = (entries, modules)
  }

  func file(named name: String) -> URL? { entries[name] }

  func color(named name: String) -> UIColor? { entries["\(name).colorset"].flatMap(AssetSet.init)?.color }

  func image(named name: String) -> UIImage? {
    if let known = images.value[name] { return known }
    guard let image = imageFromSet(named: name) ?? imageFromFile(named: name) else { return nil }
    images.withLock { if $0[name] == nil { $0[name] = image } }
    return images.value[name]
  }

  private func imageFromSet(named name: String) -> UIImage? {
    guard let folder = entries["\(name).imageset"] ?? entries["\(name).symbolset"] else { return nil }
    if let image = AssetSet(at: folder)?.image { return image }
    // The name is right, and the app may well force-unwrap it.
    Misuse.warn(
      "The image \"\(name)\" has no file that can be read here, so a dot stands in. Add a PNG to \(folder.path).")
    return UIImage(systemName: name)
  }

  private func imageFromFile(named name: String) -> UIImage? {
    let dot: String.Index = name.lastIndex(of: ".") ?? name.endIndex
    for (stem, suffix) in [
      (name[..<dot], name[dot...]), (name[...], ".png"), (name[...], ".jpg"), (name[...], ".jpeg"),
    ] {
      for (mark, scale) in [("@3x", 3), ("@2x", 2), ("", 1)] as [(String, CGFloat)] {
        let data: Data? = entries["\(stem)\(mark)\(suffix)"].flatMap { try? Data(contentsOf: $0) }
        if let image = data.flatMap({ UIImage(data: $0, scale: scale) }) { return image }
      }
    }
    return nil
  }

  private static func contents(of folder: URL) -> [URL] {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appendingPathComponent($0) }
  }
}

extension URL {
  fileprivate var isFolder: Bool {
    var isDirectory: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isDirectory) && isDirectory.boolValue
  }
}

extension UIImage {
  /// The image of that name among the app's resources, or in their asset catalogues, at its finest scale.
  public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

  /// The image of that name in one bundle, such as `Bundle.module`.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    guard let found = AssetLibrary.of(bundle).image(named: name) else { return nil }
    self.init(source: found.source, size: found.size, scale: found.scale, renderingMode: found.renderingMode)
  }

  /// The image of that name in one bundle. A configuration has no bearing on a picture.
  public convenience init?(named name: String, in bundle: Bundle?, with configuration: SymbolConfiguration?) {
    self.init(named: name, in: bundle, compatibleWith: nil)
  }
}

extension UIColor {
  /// The colour of that name in the app's asset catalogues. It follows the theme if it has a dark form.
  public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

  /// The colour of that name in one bundle, such as `Bundle.module`.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    guard let found = AssetLibrary.of(bundle).color(named: name) else { return nil }
    self.init(cgColor: found.cgColor)
  }
}
