/// The views that a list has taken off screen, and the classes from which it makes more.
@MainActor final class ReusePool {
  /// Cells and each kind of supplementary view have identifiers of their own.
  struct Key: Hashable {
    var kind: String?
    var identifier: String
  }

  private var makers: [Key: () -> _ReusableView] = [:]
  private var spares: [Key: [_ReusableView]] = [:]
  private var lent: _ReusableView?
  /// The element being asked for. A view has its size when dequeued, since apps measure against that.
  var wanted: ListElement?

  func register(_ key: Key, maker: (() -> _ReusableView)?) {
    makers[key] = maker
    for spare in spares.removeValue(forKey: key) ?? [] { spare.removeFromSuperview() }
  }

  func isRegistered(_ key: Key) -> Bool { makers[key] != nil }

  func dequeue(_ key: Key) -> _ReusableView? {
    if let view = lent, view.reuseKey == key { return lent.take() }
    let spare: _ReusableView? = spares[key]?.popLast()
    spare?.isSpare = false
    guard let view = spare ?? makers[key]?() else { return nil }
    view.reuseKey = key
    if let wanted { AnimationBlock.run(nil) { view.bounds.size = wanted.frame.size } }
    spare?.prepareForReuse()
    return view
  }

  /// Runs `body`, during which a dequeue gets `view` just as it is.
  func lending<Result>(_ view: UIView, _ body: () -> Result) -> Result {
    lent = view as? _ReusableView
    defer { lent = nil }
    return body()
  }

  /// A reusable view stays in its list, hidden, since its platform widget is costly to attach again.
  func recycle(_ view: UIView) {
    guard let view = view as? _ReusableView, let key = view.reuseKey else { return view.removeFromSuperview() }
    view.stopMotions()
    view.isHidden = true
    view.isSpare = true
    spares[key, default: []].append(view)
  }

  /// `view` is going on screen, whether or not it came by `dequeue(_:)`.
  func withdraw(_ view: UIView) {
    guard let view = view as? _ReusableView, let key = view.reuseKey else { return }
    if view.isSpare { spares[key]?.removeAll { $0 === view } }
    view.isSpare = false
    view.isHidden = false
  }
}
