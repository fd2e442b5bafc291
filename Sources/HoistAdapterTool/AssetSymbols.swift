import Foundation

/// Declares the names that Xcode generates from asset catalogues, as in `UIImage(resource: .logo)` and `.logo`.
struct AssetSymbols {
  /// The app's folder.
  let folder: String
  /// The texts of the app's files.
  let sources: [String]
  /// The texts of Hoist's files.
  let framework: [String]

  /// A Swift file, which is empty if the app uses none of the names.
  var text: String {
    let sets: [(name: String, kind: String)] = sets(in: URL(fileURLWithPath: folder).resolvingSymlinksInPath())
    let declarations: String = ["Image", "Color"].map { kind in
      declare(kind, sets.filter { $0.kind == kind.lowercased() + "set" }.map(\.name))
    }.joined()
    return declarations.isEmpty ? "" : "import UIKit\n" + declarations
  }

  /// As Xcode does, this makes `ic_menu-logo` into `icMenuLogo`, and `BrandColor` into `brand`.
  private static func symbol(for name: String, kind: String) -> String {
    let words: [Substring] = name.split { !$0.isLetter && !$0.isNumber }
    var symbol: String = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    if symbol.hasSuffix(kind), symbol != kind { symbol.removeLast(kind.count) }
    return (symbol.first?.isNumber == true ? "_" : "") + symbol.prefix(1).lowercased() + symbol.dropFirst()
  }

  private func declare(_ kind: String, _ names: [String]) -> String {
    let symbols: [String: String] = Dictionary(names.map { (Self.symbol(for: $0, kind: kind), $0) }) { first, _ in first
    }
    let used: [String] = symbols.keys.sorted().filter { symbol in
      !symbol.isEmpty && sources.contains { $0.holds(".\(symbol)") }
    }
    guard !used.isEmpty, !sources.contains(where: { $0.holds("struct \(kind)Resource") }) else { return "" }
    // Older projects declare these by hand, and UIKit has colours of its own.
    let free: [String] = used.filter { symbol in
      let forms: [String] = ["static let", "static var", "class var"].flatMap {
        ["\($0) \(symbol):", "\($0) \(symbol) "]
      }
      return !(sources + framework).contains {
        $0.holds("extension UI\(kind)") && forms.contains(where: $0.holds)
      }
    }
    return """
      struct \(kind)Resource: Hashable, Sendable {
        let name: String
      \(used.map { "  static let `\($0)` = Self(name: \(String(reflecting: symbols[$0] ?? "")))\n" }.joined())}
      extension UI\(kind) {
        convenience init(resource: \(kind)Resource) { self.init(named: resource.name)! }
      \(free.map { "  static var `\($0)`: UI\(kind) { UI\(kind)(resource: .`\($0)`) }\n" }.joined())}

      """
  }

  /// Sets in a folder that provides a namespace are left out.
  private func sets(in folder: URL) -> [(name: String, kind: String)] {
    let description: String? = try? String(contentsOf: folder.appending(path: "Contents.json"), encoding: .utf8)
    guard description?.contains("provides-namespace") != true else { return [] }
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appending(path: $0) }.flatMap { child in
      if ["imageset", "colorset"].contains(child.pathExtension) {
        return [(name: child.deletingPathExtension().lastPathComponent, kind: child.pathExtension)]
      }
      let isLink: Bool = (try? FileManager.default.destinationOfSymbolicLink(atPath: child.path)) != nil
      return isLink ? [] : sets(in: child)
    }
  }
}
