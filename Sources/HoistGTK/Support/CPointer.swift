import CGTK

/// A pointer to a C object. Swift imports some of GTK's types as opaque and others as structures, and which is which
/// varies between versions, so `cast()` gives whichever the callee wants.
protocol CPointer {
  var raw: UnsafeMutableRawPointer { get }
}

extension OpaquePointer: CPointer {
  var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
}

extension UnsafeMutablePointer: CPointer {
  var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
}

extension UnsafeMutableRawPointer: CPointer {
  var raw: UnsafeMutableRawPointer { self }
}

extension CPointer {
  func cast() -> OpaquePointer { OpaquePointer(raw) }
  func cast<Pointee>() -> UnsafeMutablePointer<Pointee> { raw.assumingMemoryBound(to: Pointee.self) }

  /// Whether this object's class is `type` or descends from it.
  func isInstance(of type: GType) -> Bool { g_type_check_instance_is_a(cast(), type) != 0 }

  func integerProperty(_ name: String) -> Int { property(name, as: "gint") { Int(g_value_get_int($0)) } }

  func stringProperty(_ name: String) -> String? {
    property(name, as: "gchararray") { g_value_get_string($0).map { String(cString: $0) } }
  }

  func setProperty(_ name: String, to isOn: Bool) {
    setProperty(name, as: "gboolean") { g_value_set_boolean($0, gboolean(isOn)) }
  }

  func setProperty(_ name: String, to text: String) {
    setProperty(name, as: "gchararray") { g_value_set_string($0, text) }
  }

  func setProperty(_ name: String, as type: String, write: (UnsafeMutablePointer<GValue>) -> Void) {
    var value = GValue()
    g_value_init(&value, g_type_from_name(type))
    defer { g_value_unset(&value) }
    write(&value)
    g_object_set_property(cast(), name, &value)
  }

  private func property<Value>(_ name: String, as type: String, read: (UnsafePointer<GValue>) -> Value) -> Value {
    var value = GValue()
    g_value_init(&value, g_type_from_name(type))
    defer { g_value_unset(&value) }
    g_object_get_property(cast(), name, &value)
    return read(&value)
  }
}
