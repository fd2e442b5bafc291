extension UIColor: NSItemProviderReading, NSItemProviderWriting {
  /// A private type, which other programs see as `application/x-color`.
  public static var readableTypeIdentifiersForItemProvider: [String] { [ColorComponents.typeIdentifier] }

  /// A private type, which other programs see as `application/x-color`.
  public static var writableTypeIdentifiersForItemProvider: [String] { [ColorComponents.typeIdentifier] }

  /// Builds a fixed colour.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try instance(UIColor(RGBA(ColorComponents(data: data))))
  }

  /// Encodes the colour. One that follows the theme gives its light form.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    answerLoad(of: typeIdentifier, completionHandler) { components(isDark: false).data }
  }

  func components(isDark: Bool) -> ColorComponents {
    var environment = Environment()
    environment.isDark = isDark
    let color: RGBA = resolved(in: environment)
    return ColorComponents(red: color.red, green: color.green, blue: color.blue, alpha: color.alpha)
  }
}

extension RGBA {
  /// A colour that may have come from another program, and so may be out of range.
  init(_ color: ColorComponents) {
    let channels: [Double] = [color.red, color.green, color.blue, color.alpha].map { min(max($0, 0), 1) }
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }
}
