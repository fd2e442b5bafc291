import Foundation

extension NSItemProvider {
  /// The provider as another process would get it: only what is visible to all, and only as bytes or files.
  ///
  /// Nothing is produced until it is loaded, and its loads obey no session.
  package func crossingProcessBoundary() -> NSItemProvider {
    var crossed: Contents = contents.value
    crossed.teamData = nil
    crossed.previewImageHandler = nil
    crossed.representations = crossed.representations.filter { $0.visibility == .all }.map { original in
      Representation(type: original.type, fileOptions: original.fileOptions, location: original.location) {
        request, reply in
        if case .item = request { original.produce(.data, reply) } else { original.produce(request, reply) }
      }
    }
    return NSItemProvider(contents: crossed)
  }
}
