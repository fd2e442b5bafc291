extension UIImage: NSItemProviderReading, NSItemProviderWriting, UIItemProviderPresentationSizeProviding {
  /// The image types that the platform decodes, and then any other, in case its bytes are one of those.
  public static var readableTypeIdentifiersForItemProvider: [String] {
    ProcessServices.imageCodec.readableTypes + [UTType.image.identifier]
  }

  /// PNG and JPEG.
  public static var writableTypeIdentifiersForItemProvider: [String] {
    [UTType.png.identifier, UTType.jpeg.identifier]
  }

  /// The type that it was decoded from, then those that the platform can encode.
  public var writableTypeIdentifiersForItemProvider: [String] {
    guard case .file(_, let bitmap) = source else { return isSymbolImage ? [UTType.png.identifier] : [] }
    return [bitmap.typeIdentifier] + ProcessServices.imageCodec.writableTypes.filter { $0 != bitmap.typeIdentifier }
  }

  /// Its size.
  public var preferredPresentationSizeForItemProvider: CGSize { size }

  /// Decodes an image file. Throws if the bytes are no image, or too large a one.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try instance(UIImage(decoding: data, scale: 1))
  }

  /// Gives the original bytes, or encodes the image as another type.
  @preconcurrency @discardableResult public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    answerLoad(of: typeIdentifier, completionHandler) {
      guard let data = data(as: typeIdentifier, quality: 1) else {
        throw NSError.itemUnavailable("The image cannot be encoded as \(typeIdentifier).")
      }
      return data
    }
  }
}
