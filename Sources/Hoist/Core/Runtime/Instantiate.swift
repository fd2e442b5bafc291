/// Calls `init()` on a class that has not declared it `required`, as Objective-C would.
///
/// Every subclass overrides the same slot of `NSObject`'s method table, or else fills it with a trap that names the
/// missing initialiser. So the call can be made through any subclass that does declare it `required`.
@_optimize(none) @inline(never) package func instantiate(_ type: NSObject.Type) -> NSObject {
  unsafeBitCast(type, to: Instantiable.Type.self).init()
}

private class Instantiable: NSObject {
  required override init() {}
}

/// Keeps the compiler from concluding that `Instantiable` is final, and so calling its initialiser directly.
private final class InstantiableSubclass: Instantiable {}
