import CGTK

extension gboolean {
  init(_ value: Bool) { self = value ? 1 : 0 }
}

extension Int32 {
  /// The whole pixels that cover `length`, within what GTK can lay out.
  init(covering length: CGFloat) { self = length > 0 ? Int32(Swift.min(length, 1e7).rounded(.up)) : 0 }
}

extension GdkRectangle {
  /// At least one pixel of `rect`.
  init(covering rect: CGRect) {
    self.init(
      x: Int32(covering: rect.minX), y: Int32(covering: rect.minY), width: max(Int32(covering: rect.width), 1),
      height: max(Int32(covering: rect.height), 1))
  }
}

extension String {
  /// Takes over a string that GLib allocated.
  init?(consuming characters: UnsafeMutablePointer<CChar>?) {
    guard let characters else { return nil }
    self.init(cString: characters)
    g_free(characters)
  }
}

extension [String] {
  /// Copies a C array of strings that ends in null.
  init<Character: CPointerToCharacters>(nullTerminated list: UnsafePointer<Character?>?) {
    self = []
    while let entry = list?[count] { append(entry.string) }
  }

  /// Lends the strings as a C array that ends in null.
  func withCArray<Result>(_ body: (UnsafeMutablePointer<UnsafePointer<CChar>?>) -> Result) -> Result {
    let array: UnsafeMutablePointer<UnsafePointer<CChar>?> = .allocate(capacity: count + 1)
    for (index, string) in enumerated() { array[index] = UnsafePointer(g_strdup(string)) }
    array[count] = nil
    defer {
      for index in indices { g_free(UnsafeMutablePointer(mutating: array[index])) }
      array.deallocate()
    }
    return body(array)
  }
}

/// A C string, constant or not.
protocol CPointerToCharacters {
  var string: String { get }
}

extension UnsafePointer<CChar>: CPointerToCharacters {
  var string: String { String(cString: self) }
}

extension UnsafeMutablePointer<CChar>: CPointerToCharacters {
  var string: String { String(cString: self) }
}
