/// What decides whether a view is mirrored for right-to-left reading.
public enum UISemanticContentAttribute: Int, Sendable {
  /// The direction of reading.
  case unspecified
  /// It is never mirrored.
  case playback, spatial, forceLeftToRight
  /// It always is.
  case forceRightToLeft

  var isRightToLeft: Bool? { self == .unspecified ? nil : self == .forceRightToLeft }
}

extension UIView {
  /// The direction of a view that has `attribute`.
  public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  {
    attribute.isRightToLeft ?? Scene.currentEnvironment.isRightToLeft ? .rightToLeft : .leftToRight
  }
}
