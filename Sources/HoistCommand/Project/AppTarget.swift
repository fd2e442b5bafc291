import Foundation
import HoistXcode

/// An app or a library that a project builds: its files and its settings.
struct AppTarget {
  /// Folders that Xcode treats as one file.
  private static let wrappers: Set<String> = ["xcassets", "bundle", "xcdatamodeld", "docc", "icon", "scnassets"]
  private static let foreignSources: Set<String> = ["m", "mm", "c", "cc", "cpp"]

  let project: XcodeProject
  let name: String
  let settings: BuildSettings
  private(set) var swiftFiles: [URL] = []
  /// The Swift files that it lists and that are not there, as those are that a script phase generates.
  private(set) var missingFiles: [URL] = []
  /// Its files in Objective-C, C and C++.
  private(set) var foreignFiles: [URL] = []
  private(set) var resources: [URL] = []

  init(in project: XcodeProject, named wanted: String?) throws {
    try self.init(in: project, id: Self.choose(in: project, named: wanted))
  }

  init(in project: XcodeProject, id: String) throws {
    let target: Fields = project[id] ?? [:]
    self.project = project
    name = target.string("name") ?? "App"
    settings = try BuildSettings(of: target, in: project)
    var (sources, copied): ([URL], [URL]) = ([], [])
    for phase in project.objects("buildPhases", of: target) {
      if phase.string("isa") == "PBXSourcesBuildPhase" { sources += files(of: phase) }
      if phase.string("isa") == "PBXResourcesBuildPhase" { copied += files(of: phase) }
    }
    for file in synchronizedFiles(of: target, id: id)
    where !["h", "xcconfig", "entitlements"].contains(file.pathExtension) {
      if file.pathExtension == "swift" || Self.foreignSources.contains(file.pathExtension) {
        sources.append(file)
      } else {
        copied.append(file)
      }
    }
    let excluded: [String] = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
    sources = Set(sources.map(\.ignoringCase)).sorted { $0.path < $1.path }.filter { file in
      !excluded.contains { fnmatch($0, file.lastPathComponent, 0) == 0 || fnmatch("*/" + $0, file.path, 0) == 0 }
    }
    swiftFiles = sources.filter { $0.pathExtension == "swift" && $0.exists }
    missingFiles = sources.filter { $0.pathExtension == "swift" && !$0.exists }
    foreignFiles = sources.filter { Self.foreignSources.contains($0.pathExtension) }
    resources = copied.map(\.ignoringCase).filter { $0.lastPathComponent != "Info.plist" }
  }

  /// Takes the storyboards, nibs and asset catalogues of libraries for its own, since the program has one bundle.
  mutating func adopt(resources others: [URL]) {
    resources += others.filter { ["storyboard", "xib", "xcassets"].contains($0.pathExtension) && $0.exists }
  }

  /// The runtime finds a class by name only if its module's name is ASCII.
  var moduleName: String {
    settings["PRODUCT_MODULE_NAME"].flatMap { $0.wholeMatch(of: /[A-Za-z_][A-Za-z0-9_]*/) == nil ? nil : $0 } ?? "App"
  }

  /// What the target's settings ask of the compiler. Of its other flags only conditions pass, since some run programs.
  var compilerFlags: [String] {
    let version: String = settings["SWIFT_VERSION"] ?? "5"
    let mode: String = ["4.2", "5", "6"].first(where: version.hasPrefix) ?? "4"
    let others: String = settings.words("OTHER_SWIFT_FLAGS").joined(separator: " ")
    let conditions: [String] =
      settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS")
      + others.matches(of: /(?:^| )-D ?(\w+)/).map { String($0.1) }
    var flags: [String] = ["-swift-version", mode] + conditions.map { "-D\($0)" }
    if settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" { flags += ["-default-isolation", "MainActor"] }
    if mode == "5", settings["SWIFT_ENABLE_BARE_SLASH_REGEX"] != "NO" { flags.append("-enable-bare-slash-regex") }
    return flags
  }

  private static func choose(in project: XcodeProject, named wanted: String?) throws -> String {
    let apps: [String] = project.apps.map(\.id)
    let names: String = project.apps.map(\.name).joined(separator: ", ")
    guard !apps.isEmpty else {
      throw Failure("\(project.url.path) builds no app. Give the path of a project that does.")
    }
    if let wanted {
      if let id = apps.first(where: { project[$0]?.string("name") == wanted }) { return id }
      throw Failure("\(project.url.path) has no app called \"\(wanted)\". Its apps are: \(names).")
    }
    let phoneApps: [String] = try apps.filter { try BuildSettings(of: project[$0] ?? [:], in: project).isForIOS }
    guard let id = phoneApps.first else {
      throw Failure("\(project.url.path) builds no iOS app. Its apps are: \(names).")
    }
    guard phoneApps.count == 1 else {
      throw Failure("\(project.url.path) builds several apps. Pick one with --target: \(names).")
    }
    return id
  }

  /// A localized file stands for each of its languages.
  private func files(of phase: Fields) -> [URL] {
    project.objects("files", of: phase).flatMap { entry -> [URL] in
      let platforms: [String] = entry.strings("platformFilters") + [entry.string("platformFilter")].compactMap { $0 }
      guard let id = entry.string("fileRef"), let file = project[id], platforms.isEmpty || platforms.contains("ios")
      else { return [] }
      return (file.string("isa") == "PBXVariantGroup" ? file.strings("children") : [id]).compactMap {
        project.places[$0]
      }
    }
  }

  /// An exception takes a file out of a target that has the folder, and puts it into one that does not.
  private func synchronizedFiles(of target: Fields, id: String) -> [URL] {
    project.ids(ofClass: "PBXFileSystemSynchronizedRootGroup").flatMap { groupID -> [URL] in
      guard let group = project[groupID], let folder = project.places[groupID] else { return [] }
      let isOwn: Bool = target.strings("fileSystemSynchronizedGroups").contains(groupID)
      let exceptions: [String] = project.objects("exceptions", of: group).filter { $0.string("target") == id }
        .flatMap { $0.strings("membershipExceptions") }.map { $0.replacing(/^\/Localized[\/:]\s*/, with: "") }
      let whole = Set<String>(group.strings("explicitFolders").map { folder.appending(path: $0).path })
      return Self.files(in: folder, keepingWhole: whole).filter { file in
        let path: String = file.path(from: folder).replacing(/[^\/]+\.lproj\//, with: "")
        return isOwn != exceptions.contains { path == $0 || path.hasPrefix($0 + "/") }
      }
    }
  }

  static func files(in folder: URL, keepingWhole whole: Set<String>) -> [URL] {
    folder.children.flatMap { child -> [URL] in
      let isOne: Bool =
        !child.isFolder || child.isLink || wrappers.contains(child.pathExtension) || whole.contains(child.path)
      return isOne ? [child] : files(in: child, keepingWhole: whole)
    }
  }
}
