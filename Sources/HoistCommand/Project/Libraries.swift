import Foundation

/// Finds the sources of the modules that an app imports: framework targets, pods, and Swift packages at hand.
final class Libraries {
  struct Library {
    let name: String
    let sources: [URL]
    let compilerFlags: [String]
    let resources: [URL]
  }

  /// How far below the project's folder a package or another project is looked for.
  private static let searchDepth: Int = 5

  private let app: AppTarget
  private let workspace: Workspace
  private let checkouts: [URL]

  /// The folders in and below the project's. They are listed only if the app imports something that Hoist lacks.
  private lazy var folders: [URL] = sequence(first: [app.project.folder]) { [app] level in
    level.filter { $0.pathExtension.isEmpty || $0 == app.project.folder }.flatMap(\.children).filter {
      $0.isFolder && !$0.isLink
    }
  }.prefix(Self.searchDepth).flatMap { $0 }

  /// Those of the app's project, of its workspace and of the projects below it. One that cannot be read offers none, and
  /// the app's imports of its modules are then left out by name.
  private lazy var frameworks: [AppTarget] = {
    let others: [URL] = (workspace.members + folders + listed).filter { $0.pathExtension == "xcodeproj" }
    let projects: [XcodeProject] = Set(others.map(\.path)).subtracting([app.project.url.path]).sorted().compactMap {
      try? XcodeProject(path: $0)
    }
    return ([app.project] + projects).flatMap { project in
      project.root.strings("targets").filter {
        project[$0]?.string("productType")?.contains(/framework|library/) == true
      }.compactMap { try? AppTarget(in: project, id: $0) }
    }.filter { $0.settings.isForIOS && !$0.swiftFiles.isEmpty }
  }()

  /// The local packages, then the checkouts of remote ones.
  private lazy var packages: [URL] = {
    let references: [Fields] = app.project.objects("packageReferences", of: app.project.root)
    let local: [URL] = references.compactMap { $0.string("relativePath") }
      .map { URL(fileURLWithPath: $0, in: app.project.folder) }
    let derived: URL = .userFolder("HOME", or: "").appending(path: "Library/Developer/Xcode/DerivedData")
    let prefix: String = app.project.url.deletingPathExtension().lastPathComponent + "-"
    let stores: [URL] =
      checkouts
      + checkouts.flatMap { [$0.appending(path: "checkouts"), $0.appending(path: "SourcePackages/checkouts")] }
      + [app.project.folder.appending(path: ".build/checkouts")]
      + derived.children.filter { $0.lastPathComponent.hasPrefix(prefix) }
      .map { $0.appending(path: "SourcePackages/checkouts") }
    // A clone beside the project counts only under the name of a package that the project asks for.
    let clones: [URL] = references.compactMap { $0.string("repositoryURL")?.split(separator: "/").last }.map {
      app.project.folder.deletingLastPathComponent().appending(path: $0.replacing(/\.git$/, with: "")).ignoringCase
    }
    let all: [URL] = local + listed + workspace.members + folders + checkouts + stores.flatMap(\.children) + clones
    return all.filter { $0.appending(path: "Package.swift").exists }
  }()

  private lazy var listed: [URL] = app.project.places.values.filter { ["", "xcodeproj"].contains($0.pathExtension) }
    .sorted { $0.path < $1.path }

  /// `checkouts` are packages, or folders of them.
  init(for app: AppTarget, in workspace: Workspace, checkouts: [URL]) {
    (self.app, self.workspace, self.checkouts) = (app, workspace, checkouts)
  }

  /// Those that the app needs, each after those that it imports itself.
  func needed() throws -> [Library] {
    var (seen, ordered): (Set<String>, [Library]) = (Set(Kit.appModules + ["Foundation", app.moduleName]), [])
    func visit(_ sources: [URL]) throws {
      for name in try sources.flatMap({ try $0.importedModules() })
      where seen.insert(name).inserted && !name.hasPrefix("Hoist") {
        guard let library = find(name) else { continue }
        try visit(library.sources)
        ordered.append(library)
      }
    }
    try visit(app.swiftFiles)
    return ordered
  }

  private func find(_ name: String) -> Library? {
    if let target = frameworks.first(where: { $0.moduleName == name }) {
      return Library(
        name: name, sources: target.swiftFiles, compilerFlags: target.compilerFlags, resources: target.resources)
    }
    for package in packages {
      let files: [URL] = Self.folder(of: name, in: package).map { AppTarget.files(in: $0, keepingWhole: []) } ?? []
      let sources: [URL] = files.filter { $0.pathExtension == "swift" }
      guard !sources.isEmpty else { continue }
      let flags: [String] = ["-swift-version", "5", "-DSWIFT_PACKAGE", "-package-name", package.lastPathComponent]
      return Library(name: name, sources: sources, compilerFlags: flags, resources: files)
    }
    return nil
  }

  /// A manifest is a program, so it is not run. The folder is the `path` that it spells out, or one of SwiftPM's own.
  private static func folder(of module: String, in package: URL) -> URL? {
    let manifest: String = (try? String(contentsOf: package.appending(path: "Package.swift"), encoding: .utf8)) ?? ""
    let entries: [String] = manifest.components(separatedBy: ".target(").filter { $0.contains("\"\(module)\"") }
    let paths: [String] = entries.compactMap { entry in
      let own: String = entry.components(separatedBy: "Target(")[0]
      guard own.prefixMatch(of: /\s*name:\s*"(.*?)"/)?.1 == module[...] else { return nil }
      return own.firstMatch(of: /\bpath:\s*"(.*?)"/).map { String($0.1) }
    }
    let usual: [String] =
      ["Sources/\(module)", "Source/\(module)"] + (package.lastPathComponent == module ? ["Sources"] : [])
    return (paths + usual).map { URL(fileURLWithPath: $0, in: package) }.first(where: \.isFolder)
  }
}
