extension UIImage {
  /// A decoder needs a file's bytes and may need all its pixels, so only a few run at once.
  private static let thumbnailQueue: OperationQueue = {
    let queue = OperationQueue()
    queue.maxConcurrentOperationCount = min(ProcessInfo.processInfo.activeProcessorCount, 4)
    return queue
  }()

  /// The icon that the desktop's theme has for a type of file, in colour. This initializer is Hoist's own.
  public convenience init(iconFor type: UTType, side: CGFloat = 32) {
    self.init(source: .icon(type.iconNames), size: CGSize(width: side, height: side), renderingMode: .alwaysOriginal)
  }

  /// The icon for a file or a folder, going by its name. This initializer is Hoist's own.
  public convenience init(iconForFileAt url: URL, side: CGFloat = 32) { self.init(iconFor: .ofFile(url), side: side) }

  /// Reads an image file at a size that fits `size` pixels, off the main thread, and keeps nothing else of it. This
  /// method is Hoist's own.
  ///
  /// It throws if the file is no image or passes a limit, or if the task is cancelled before its turn has come.
  public static func thumbnail(ofFileAt url: URL, fitting size: CGSize) async throws -> UIImage {
    let isCancelled = Locked(false)
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        thumbnailQueue.addOperation {
          continuation.resume(
            with: Result {
              guard !isCancelled.value else { throw CancellationError() }
              guard let image = try UIImage(decoding: url.limitedContents(), scale: 1).preparingThumbnail(of: size)
              else {
                throw NSError.itemUnavailable("No thumbnail of \(url.path) fits \(size.width) × \(size.height) pixels.")
              }
              return image
            })
        }
      }
    } onCancel: {
      isCancelled.exchange(true)
    }
  }

  /// Makes a smaller copy that fits `size`, and passes it to `completionHandler` off the main thread.
  @preconcurrency public func prepareThumbnail(
    of size: CGSize, completionHandler: @escaping @Sendable (UIImage?) -> Void
  ) {
    Self.thumbnailQueue.addOperation { completionHandler(self.preparingThumbnail(of: size)) }
  }

  /// A smaller copy that fits `size`, made off the main thread.
  public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? {
    await withCheckedContinuation { continuation in prepareThumbnail(of: size) { continuation.resume(returning: $0) } }
  }
}
