import Foundation
import HoistXcode

/// The folder that `Bundle.main` reads: the Info.plist and copies of the resources, beside the programs.
struct AppBundle {
  let target: AppTarget
  let info: Fields
  let url: URL

  /// They are copied, not linked, so that an app that writes to its bundle cannot change the project.
  func assemble(in cache: BuildFolder, modules: [String]) throws {
    let plist: Data = try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
    // With translations of some keys, Foundation on Linux would find none of the Info.plist's others.
    let resources: [URL] = target.resources.filter { $0.deletingPathExtension().lastPathComponent != "InfoPlist" }
    let files: [(source: URL, path: String)] = resources.flatMap { resource in
      let parent: URL = resource.deletingLastPathComponent()
      let prefix: String = parent.pathExtension == "lproj" ? parent.lastPathComponent + "/" : ""
      return resource.files.map { ($0, prefix + $0.path(from: parent)) }
    }
    try cache.make(
      url, from: files.map(\.source) + [Kit().command], settings: [String(decoding: plist, as: UTF8.self)] + modules
    ) {
      try? FileManager.default.removeItem(at: url)
      try url.makeFolder()
      for (source, path) in files { try copy(source, to: url.appending(path: path)) }
      for (source, path) in files where source.pathExtension == "stringsdict" {
        try merge(
          plurals: source, into: url.appending(path: path).deletingPathExtension().appendingPathExtension("strings"))
      }
      try plist.write(to: url.appending(path: "Info.plist"))
      try Data(modules.joined(separator: "\n").utf8).write(to: url.appending(path: "HoistAppModule.txt"))
    }
  }

  private func copy(_ source: URL, to copy: URL) throws {
    guard source.pathExtension != "xcstrings" else { return try compile(catalogue: source) }
    try copy.deletingLastPathComponent().makeFolder()
    if !copy.exists, source.pathExtension != "stringsdict" {
      try FileManager.default.copyItem(at: source.resolvingSymlinksInPath(), to: copy)
    }
  }

  /// Foundation on Linux crashes on a `.stringsdict`, so the general form of each of its strings joins the plain table.
  private func merge(plurals: URL, into table: URL) throws {
    var strings: Fields = (try? Fields(propertyList: table)) ?? [:]
    for case (let key, let entry as Fields) in try Fields(propertyList: plurals) {
      strings[key] =
        entry.string("NSStringLocalizedFormatKey")?.replacing(/%(?:\d+\$)?#@(.*?)@/) {
          (entry[String($0.1)] as? Fields)?.string("other") ?? ""
        } ?? strings[key]
    }
    try PropertyListSerialization.data(fromPropertyList: strings, format: .xml, options: 0).write(
      to: table, options: .atomic)
  }

  /// Writes a string catalogue as the tables that Foundation reads. A string that varies by number takes its general form.
  private func compile(catalogue: URL) throws {
    guard let contents = try? JSONSerialization.jsonObject(with: Data(xcodeFile: catalogue)) as? Fields else {
      throw FileProblem(catalogue, "The file is not a string catalogue. Mend it, or restore an earlier version.")
    }
    var tables: [String: [String: String]] = [contents.string("sourceLanguage") ?? "en": [:]]
    for (key, entry) in contents["strings"] as? [String: Fields] ?? [:] {
      for (language, form) in entry["localizations"] as? [String: Fields] ?? [:] {
        let general: Fields? = (form["variations"] as? [String: [String: Fields]])?.values.first?["other"]
        tables[language, default: [:]][key] = ((general ?? form)["stringUnit"] as? Fields)?.string("value")
      }
    }
    let name: String = catalogue.deletingPathExtension().lastPathComponent
    for (language, table) in tables where !language.contains("/") {
      let folder: URL = url.appending(path: "\(language).lproj")
      try folder.makeFolder()
      try PropertyListSerialization.data(fromPropertyList: table, format: .xml, options: 0)
        .write(to: folder.appending(path: "\(name).strings"))
    }
  }
}
