import Foundation

/// Finds the sources of the modules that an app imports: framework targets, pods, and Swift packages at hand.
final class Libraries {
  struct Library {
    let name: String
    let sources: [URL]
    let compilerFlags: [String]
  }

  /// How far below the project's folder a package or another project is looked for.
  private static let searchDepth: Int = 5

  private let app: AppTarget

  /// The folders in and below the project's. They are listed only if the app imports something that Hoist lacks.
  private lazy var folders: [URL] = sequence(first: [app.project.folder]) { [app] level in
    level.filter { $0.pathExtension.isEmpty || $0 == app.project.folder }.flatMap(\.children).filter {
      $0.isFolder && !$0.isLink
    }
  }.prefix(Self.searchDepth).flatMap { $0 }

  /// A project that cannot be read offers no modules, and the app's imports of them are then left out by name.
  private lazy var projects: [XcodeProject] =
    [app.project]
    + folders.filter { $0.pathExtension == "xcodeproj" && $0 != app.project.url }.compactMap {
      try? XcodeProject(path: $0.path)
    }

  private lazy var packages: [URL] = {
    let referenced: [URL] = app.project.objects("packageReferences", of: app.project.root).compactMap {
      $0.string("relativePath")
    }
    .map { URL(fileURLWithPath: $0, in: app.project.folder) }
    let listed: [URL] = app.project.places.values.sorted { $0.path < $1.path }
    return (referenced + listed + folders).filter { $0.appending(path: "Package.swift").exists }
  }()

  init(for app: AppTarget) { self.app = app }

  /// Those that the app needs, each after those that it imports itself.
  func needed() throws -> [Library] {
    var (seen, ordered): (Set<String>, [Library]) = (Set(Kit.appModules + ["Foundation", app.moduleName]), [])
    func visit(_ sources: [URL]) throws {
      for name in Self.imports(in: sources) where seen.insert(name).inserted && !name.hasPrefix("Hoist") {
        guard let library = try find(name) else { continue }
        try visit(library.sources)
        ordered.append(library)
      }
    }
    try visit(app.swiftFiles)
    return ordered
  }

  private static func imports(in sources: [URL]) -> [String] {
    let lines: [Substring] = sources.flatMap {
      ((try? String(contentsOf: $0, encoding: .utf8)) ?? "").split(whereSeparator: \.isNewline)
    }
    return lines.filter { $0.contains("import ") }.compactMap {
      $0.prefixMatch(of: /\s*(?:[@\w]+ +)*?import +(?:(?:class|struct|enum|protocol|func) +)?(\w+)/).map {
        String($0.1)
      }
    }
  }

  /// A library may use UIKit without importing it, as its umbrella header lets it on iOS.
  private func find(_ name: String) throws -> Library? {
    let implicit: [String] = ["-Xfrontend", "-import-module", "-Xfrontend", "UIKit"]
    for project in projects {
      for id in project.root.strings("targets")
      where project[id]?.string("productType")?.contains(/framework|library/) == true {
        let target = try AppTarget(in: project, id: id)
        guard target.moduleName == name, target.settings.isForIOS, !target.swiftFiles.isEmpty else { continue }
        return Library(name: name, sources: target.swiftFiles, compilerFlags: target.compilerFlags + implicit)
      }
    }
    // A manifest is a program, so it is not run: the module's folder has to be where SwiftPM looks by default.
    for package in packages {
      let places: [URL] =
        [package.appending(path: "Sources/\(name)")]
        + (package.lastPathComponent == name ? [package.appending(path: "Sources")] : [])
      guard let sources = places.first(where: \.isFolder)?.files.filter({ $0.pathExtension == "swift" }),
        !sources.isEmpty
      else { continue }
      return Library(
        name: name, sources: sources,
        compilerFlags: ["-swift-version", "5", "-DSWIFT_PACKAGE", "-package-name", package.lastPathComponent] + implicit
      )
    }
    return nil
  }
}
