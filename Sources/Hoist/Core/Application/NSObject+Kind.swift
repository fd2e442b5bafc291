extension NSObject {
  /// What the adapter writes for `Cell()`, where `Cell` is a generic parameter.
  public static func _instantiate() -> Self { unsafeDowncast(instantiate(self), to: self) }

  /// Whether it is of that class, or of a subclass of it.
  public func isKind(of aClass: AnyClass) -> Bool {
    sequence(first: type(of: self) as AnyClass, next: _getSuperclass).contains { $0 == aClass }
  }
}
