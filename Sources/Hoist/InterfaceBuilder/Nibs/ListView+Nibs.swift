extension ListView {
  /// Has views made from the one `Base` at the top of a nib. Where there is none, that is reported and `plain` stands in.
  func register<Base: _ReusableView>(_ nib: UINib?, for key: ReusePool.Key, plain: @escaping () -> Base) {
    guard let nib else { return engine.pool.register(key, maker: nil) }
    guard let archive = nib.archive(in: scene) else { return engine.pool.register(key, maker: plain) }
    engine.pool.register(key) { [unowned self] in
      if let view = UINib.load(archive, owner: nil).lazy.compactMap({ $0 as? Base }).first { return view }
      engine.report(
        "The nib \"\(nib.name)\", registered for \"\(key.identifier)\", must have a \(Base.self) at its top.")
      return plain()
    }
  }
}
