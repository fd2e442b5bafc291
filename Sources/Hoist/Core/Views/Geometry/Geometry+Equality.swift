extension CGPoint {
  /// The same as `==`.
  public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
  /// The same as `==`.
  public func equalTo(_ other: CGSize) -> Bool { self == other }
}

extension CGRect {
  /// The same as `==`.
  public func equalTo(_ other: CGRect) -> Bool { self == other }
}
