import CGTK

/// Carries a Swift value through the user data of a C callback.
final class UserData<Value> {
  private let value: Value

  private init(_ value: Value) { self.value = value }

  static func retain(_ value: Value) -> gpointer { Unmanaged.passRetained(UserData(value)).toOpaque() }

  static func peek(_ data: gpointer?) -> Value? {
    data.map { Unmanaged<UserData>.fromOpaque($0).takeUnretainedValue().value }
  }

  /// Reads the value for the last time.
  static func take(_ data: gpointer?) -> Value? {
    data.map { Unmanaged<UserData>.fromOpaque($0).takeRetainedValue().value }
  }
}

/// The destroy notification for any `UserData`.
func releaseUserData(_ data: gpointer?) {
  if let data { Unmanaged<AnyObject>.fromOpaque(data).release() }
}
