/// One item of a `TextPaste`. Only its first result counts.
final class TextPasteItem: NSObject, UITextPasteItem, @unchecked Sendable {
  let itemProvider: NSItemProvider
  let localObject: Any?
  let defaultAttributes: [NSAttributedString.Key: Any]
  private let font: FontDescription
  private let takesStyles: Bool
  private let takesPictures: Bool
  private let completion: Locked<(@MainActor @Sendable (NSAttributedString?) -> Void)?>

  @MainActor init(
    _ provider: NSItemProvider, localObject: Any?, for editor: TextEditor,
    completion: @escaping @MainActor @Sendable (NSAttributedString?) -> Void
  ) {
    itemProvider = provider
    self.localObject = localObject
    defaultAttributes = editor.defaultAttributes
    font = FontDescription(editor.font)
    takesStyles = editor.isRich
    takesPictures = editor.isRich && editor.owner?.isMultiline == true
    self.completion = Locked(completion)
  }

  func setResult(string: String) { finish(NSAttributedString(string: string)) }
  func setResult(attributedString string: NSAttributedString) { finish(NSAttributedString(attributedString: string)) }
  func setResult(attachment: NSTextAttachment) { finish(NSAttributedString(attachment: attachment)) }
  func setNoResult() { finish(nil) }

  func setDefaultResult() {
    var readers: [any NSItemProviderReading.Type] = [NSString.self]
    if takesStyles { readers.insert(NSAttributedString.self, at: 0) }
    if takesPictures { readers.insert(UIImage.self, at: offersTextBeforePicture ? 1 : 0) }
    load(readers.filter { itemProvider.canLoadObject(ofClass: $0) })
  }

  /// A source lists its best form first.
  private var offersTextBeforePicture: Bool {
    let text: [UTType] = NSAttributedString.readableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:))
    return itemProvider.registeredContentTypes.prefix { !$0.conforms(to: .image) }.contains { type in
      text.contains(where: type.conforms)
    }
  }

  /// Tries each class in turn, so that a picture that cannot be decoded still leaves its address.
  private func load(_ readers: [any NSItemProviderReading.Type]) {
    guard let reader = readers.first else { return setNoResult() }
    nonisolated(unsafe) let others: [any NSItemProviderReading.Type] = Array(readers.dropFirst())
    let take: @Sendable (Any?) -> Void = { [self] object in
      switch object {
      case let image as UIImage: setResult(attachment: NSTextAttachment(image: image))
      case let text as NSAttributedString where text.length > 0: setResult(attributedString: text)
      case let text as String: setResult(string: text)
      default: load(others)
      }
    }
    if reader is NSAttributedString.Type {
      itemProvider.loadAttributedString(inheriting: font) { take($0) }
    } else {
      itemProvider.loadObject(ofClass: reader) { object, _ in take(object) }
    }
  }

  private func finish(_ result: NSAttributedString?) {
    guard let completion = completion.withLock({ $0.take() }) else { return }
    // It is a private copy that nothing changes.
    nonisolated(unsafe) let result: NSAttributedString? = result
    DispatchQueue.main.async { completion(result) }
  }
}
