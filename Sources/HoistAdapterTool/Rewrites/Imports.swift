import SwiftSyntax

/// Gives a file the names that its imports would give it on iOS.
struct Imports {
  /// Apple's modules, and those of Hoist or the toolchain that hold what there is of them.
  static let substitutes: [String: String] = [
    "CoreGraphics": "Hoist", "QuartzCore": "Hoist", "os": "HoistLogging", "os.log": "HoistLogging",
    "OSLog": "HoistLogging", "CoreServices": "MobileCoreServices", "Darwin": "Glibc", "ObjectiveC": "Hoist",
  ]
  /// Names that Foundation has on iOS, by their beginnings, and where they are here.
  private static let movedNames: [(module: String, prefixes: [String])] = [
    ("FoundationNetworking", ["URLSession", "URLRequest", "URLResponse", "URLCache", "HTTPURL", "HTTPCookie"]),
    ("FoundationXML", ["XMLParser"]),
    ("Hoist", ["NSItemProvider", "Selector", "selector", "UndoManager", "CGAffineTransform", "CGVector", "objc_"]),
  ]

  let file: SourceFile

  func rewrite() {
    var imported: Set<String> = []
    for node in file.nodes(ImportDeclSyntax.self) {
      let module: String = node.path.first?.name.text ?? ""
      imported.insert(Self.substitutes[module] ?? module)
      // Only Clang's modules have parts, as in `UIKit.UIGestureRecognizerSubclass` and `class UIKit.UIImage`.
      let isPart: Bool = node.path.count > 1 && ["UIKit", "MobileCoreServices"].contains(module)
      guard let substitute = Self.substitutes[module] ?? (isPart ? module : nil) else { continue }
      file.replace(node.importKeyword, through: node.path, with: "import \(substitute)")
    }
    let names = Set<String>(file.tree.tokens(viewMode: .sourceAccurate).map(\.text))
    if imported.contains("UIKit") { imported.insert("Hoist") }
    if !imported.contains("Hoist"), names.contains(where: { $0.hasPrefix("_hoist") }) { file.append("import Hoist") }
    guard !imported.isDisjoint(with: ["Foundation", "UIKit"]) else { return }
    let localizes: Bool = file.nodes(LabeledExprSyntax.self).contains { $0.label?.text == "localized" }
    if localizes, !imported.contains("UIKit") { file.append("#if canImport(UIKit)\nimport UIKit\n#endif") }
    for (module, prefixes) in Self.movedNames where !imported.contains(module) {
      if names.contains(where: { prefixes.contains(where: $0.hasPrefix) }) { file.append("import \(module)") }
    }
  }
}
