import Foundation

// How a type is put to the desktop's icon themes and file choosers.
extension UTType {
  /// The type of a file or a folder, going by its name.
  package static func ofFile(_ url: URL) -> UTType {
    ofFile(url, isDirectory: url.hasDirectoryPath || url.isExistingDirectory)
  }

  /// The names that icon themes have for it, best first.
  package var iconNames: [String] {
    guard !conforms(to: .directory) else { return ["folder", "inode-directory"] }
    let mime: String? = preferredMIMEType.flatMap(MIMEType.init)?.essence
    let own: [String] = mime.map { TypeRegistry.iconNames(forMIMEType: $0) ?? [$0.replacing("/", with: "-")] } ?? []
    let family: [String] = TypeRegistry.families.filter { conforms(to: $0.value) }.map { "\($0.key)-x-generic" }
      .sorted()
    return (own + family + ["application-x-generic", "text-x-generic"]).uniqued { $0 }
  }

  /// The MIME types and extensions of the files that conform to it. Nil if that could be any file.
  package var fileFilter: (mimeTypes: [String], extensions: [String])? {
    guard ![.item, .data, .content].contains(self) else { return nil }
    let kinds: [TypeDeclaration] =
      TypeRegistry.declarations.filter { $0.type.conforms(to: self) }
      + [TypeRegistry.declaration(of: self)].compactMap { $0 }
    let families: [String] = TypeRegistry.families.filter { $0.value.conforms(to: self) }.map { "\($0.key)/*" }
    let mimeTypes = Set<String>(kinds.flatMap(\.mimeTypes).compactMap { MIMEType($0)?.essence } + families)
    let extensions = Set<String>(kinds.flatMap(\.extensions))
    return mimeTypes.isEmpty && extensions.isEmpty ? nil : (mimeTypes.sorted(), extensions.sorted())
  }
}
