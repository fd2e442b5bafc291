import Foundation

// What a desktop does with files and UIKit does not: moving them.
extension NSItemProvider {
  /// Lets the receiver of a drag or a cut move the file of `init(contentsOf:)`, as it would a file manager's.
  ///
  /// The receiver does the moving, and Hoist deletes nothing. `didMove` is called once the file has left its place.
  /// A provider of anything else, or one with a `suggestedName` that is not the file's, is still only copied.
  public func allowFileMove(didMove: @escaping @MainActor @Sendable () -> Void) {
    let file: MovableFile? = originalFile.map { MovableFile($0, didMove: didMove) }
    contents.withLock { $0.movableFile = file }
  }

  /// Whether the user means this item's file to move: it was cut, or dropped as a move on a `FileMoveInteraction`.
  public package(set) var isFileMoveRequested: Bool {
    get { contents.value.isFileMoveRequested }
    set { contents.withLock { $0.isFileMoveRequested = newValue } }
  }

  /// Puts the item into a folder as a file, and gives its address there. The original moves if
  /// `isFileMoveRequested`, and is otherwise copied.
  ///
  /// A name that is taken gets a number. The file appears only when it is whole, and an original goes only after that.
  @preconcurrency @discardableResult
  public func takeFile(into folder: URL, completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void)
    -> Progress
  {
    let load = Load<URL>(from: self, named: "a file") { completionHandler($0.value, $0.error) }
    if isFileMoveRequested, let original: URL = originalFile {
      let movable: MovableFile? = contents.value.movableFile
      return load.start(.data(Data(), type: .item), .data) { _, _, progress in
        defer { movable?.reportIfGone() }
        return try Destination(folder: folder, progress: progress).move(original)
      }
    }
    let name: String? = suggestedName
    let source: Representation? = representations.first { $0.fileOptions != nil } ?? representations.first
    return load.start(source, .file(suggestedName: name)) { payload, source, progress in
      let destination = Destination(folder: folder, progress: progress)
      guard case .file(let url) = payload else {
        let copy: TemporaryFile = try payload.copy(as: source.type, suggestedName: name, progress: progress)
        defer { copy.remove() }
        return try destination.move(copy.url)
      }
      _ = try url.fileStatus()
      let chosen: String = FileName.choose(suggested: name, source: url, type: source.type)
      return try destination.copy(url.resolvingSymlinksInPath(), named: FileName.sanitized(chosen))
    }
  }

  /// Where its file is, if that exists apart from any load.
  package var originalFile: URL? { representations.first { $0.fileOptions != nil }?.location }

  /// This provider as the clipboard holds it after a cut.
  package var asCut: NSItemProvider {
    var cut: Contents = contents.value
    cut.isFileMoveRequested = true
    return cut.movableFile == nil ? self : NSItemProvider(contents: cut)
  }
}
