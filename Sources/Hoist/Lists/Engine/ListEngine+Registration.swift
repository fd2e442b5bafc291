extension ListEngine {
  /// Has views of `viewClass` made for `key`, if it descends from `base`.
  func register<Base: _ReusableView>(
    _ viewClass: AnyClass?, as base: Base.Type, for key: ReusePool.Key, make: @escaping (Base.Type) -> Base
  ) {
    guard let viewClass else { return pool.register(key, maker: nil) }
    guard let type = viewClass as? Base.Type else {
      return report("The class registered for \"\(key.identifier)\", \(viewClass), must be a subclass of \(base).")
    }
    pool.register(key) { make(type) }
  }
}
