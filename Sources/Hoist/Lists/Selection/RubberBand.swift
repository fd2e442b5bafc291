import HoistCore

/// The rectangle that the mouse draws over a list, and the selection that it makes.
@MainActor final class RubberBand: Sweep {
  /// How far toward an edge the pointer must have come before the list scrolls that way.
  private static let armingDistance: CGFloat = 16

  /// A point of the content that keeps to the nearest entry, since measuring other entries shifts them all.
  @MainActor private struct Pin {
    private let entry: EntryPath?
    private let offset: CGPoint

    init(_ point: CGPoint, in list: ListEngine) {
      entry =
        list.visible.all.compactMap { key, cell in key.entry.map { ($0, cell.center.distance(to: point)) } }
        .min { ($0.1, $0.0) < ($1.1, $1.0) }?.0
      offset = point.subtracting(entry.flatMap { list.frame(of: .entry($0)) }?.origin ?? .zero)
    }

    func point(in list: ListEngine) -> CGPoint {
      offset.adding(entry.flatMap { list.frame(of: .entry($0)) }?.origin ?? .zero)
    }
  }

  private let view: ListView
  private let outline: UIView = UIView()
  private let modifiers: UIKeyModifierFlags
  private let original: EntrySet
  /// The positions that it holds mean nothing once these change.
  private let counts: [Int]
  private let start: Pin
  private var latest: Pin
  /// In the window.
  private var pointer: CGPoint
  private var covered: EntrySet = []
  /// What the delegate was last asked for in full. It may have refused some.
  private var requested: EntrySet?
  private var pushTime: TimeInterval = 0
  private var job: Timeline.Job?

  init(in view: ListView, by press: Press) {
    (self.view, modifiers, pointer) = (view, press.first.modifiers, press.location)
    (original, counts) = (view.engine.selection.paths, view.engine.presentation.counts)
    start = Pin(view.convert(press.first.location, from: nil), in: view.engine)
    latest = start
    outline.isUserInteractionEnabled = false
    outline.backgroundColor = view.tintColor.withAlphaComponent(0.16)
    (outline.layer.zPosition, outline.layer.borderWidth, outline.layer.borderColor) = (999, 1, view.tintColor.cgColor)
    view.addSubview(outline)
    // The wheel moves the content under a resting pointer too.
    job = view.scene?.timeline.everyFrame { [weak self] elapsed in
      self?.scroll(for: min(elapsed, 0.1))
      self?.update()
      return self != nil
    }
  }

  private var list: ListEngine { view.engine }
  private var origin: CGPoint { start.point(in: list) }
  var isActive: Bool { job?.isPending == true }

  func move(to location: CGPoint) {
    pointer = location
    update()
  }

  func end() {
    guard isActive else { return }
    remove()
    guard let first = covered.first, list.presentation.contains(first) else { return }
    list.selection.anchor = first
    list.focus.move(to: first)
  }

  /// Puts back the selection that it began with.
  func cancel() {
    guard isActive else { return }
    remove()
    if list.presentation.counts == counts { list.selection.userReplaces(with: original) }
  }

  private func remove() {
    job?.cancel()
    outline.removeFromSuperview()
  }

  private func update() {
    guard isActive else { return }
    guard view.window != nil, list.presentation.counts == counts else { return remove() }
    view.layoutIfNeeded()
    let (old, corner): (CGPoint, CGPoint) = (
      latest.point(in: list), view.convert(pointer, from: nil).clamped(to: view.bounds)
    )
    guard corner.distance(to: old) > 0.01 || requested == nil else { return }
    latest = Pin(corner, in: list)
    let rect = CGRect(enclosing: [origin, corner])
    // A band that has scrolled far is drawn only where it can be seen.
    AnimationBlock.run(nil) { outline.frame = rect.intersection(view.bounds.insetBy(dx: -2, dy: -2)) }
    cover(rect, cornerMovedFrom: old, to: corner)
    var wanted: EntrySet = covered
    if modifiers.hasShortcutKey { wanted.subtract(original) }
    if modifiers.hasShortcutKey || modifiers.contains(.shift) { wanted.formUnion(original.subtracting(covered)) }
    guard requested.map({ $0.subtracting(wanted).isEmpty && wanted.subtracting($0).isEmpty }) != true else { return }
    requested = list.reentry.changes({ list.selection.userReplaces(with: wanted) }) ? nil : wanted
  }

  /// Looks only at the strips that the moving edges have crossed, so a long band costs no more to scroll.
  private func cover(_ rect: CGRect, cornerMovedFrom old: CGPoint, to corner: CGPoint) {
    let whole = CGRect(enclosing: [origin, corner, old])
    var strips: [CGRect] = [
      CGRect(x: whole.minX, y: min(old.y, corner.y), width: whole.width, height: abs(corner.y - old.y))
    ]
    let across = CGRect(x: min(old.x, corner.x), y: whole.minY, width: abs(corner.x - old.x), height: whole.height)
    if abs(old.y - corner.y) < 0.01 {
      strips = [across]
    } else if abs(old.x - corner.x) >= 0.01 {
      strips.append(across)
    }
    for strip in strips {
      let elements: [ListElement] = list.askingForViews { list.geometry.elements(in: strip.insetBy(dx: -1, dy: -1)) }
      for element in elements where element.supplementaryKind == nil {
        guard let path = list.presentation.slot(at: element.position)?.path else { continue }
        let frame: CGRect = element.frame
        if frame.minX < rect.maxX, frame.maxX > rect.minX, frame.minY < rect.maxY, frame.maxY > rect.minY {
          covered.insert(path)
        } else {
          covered.remove(path)
        }
      }
    }
  }

  private func scroll(for elapsed: TimeInterval) {
    let (point, area): (CGPoint, CGRect) = (view.convert(pointer, from: nil), view.unobscuredBounds)
    func pressure(at position: CGFloat, from start: CGFloat, within length: CGFloat, travel: CGFloat) -> CGFloat {
      let pressure: CGFloat = AutoscrollCurve.pressure(at: position - start, length: length)
      let isOutside: Bool = position < start || position > start + length
      return isOutside || travel * (pressure < 0 ? -1 : 1) >= Self.armingDistance ? pressure : 0
    }
    let across: CGFloat = pressure(at: point.x, from: area.minX, within: area.width, travel: point.x - origin.x)
    let down: CGFloat = pressure(at: point.y, from: area.minY, within: area.height, travel: point.y - origin.y)
    let speed = CGPoint(
      x: AutoscrollCurve.speed(pressure: across, duration: pushTime),
      y: AutoscrollCurve.speed(pressure: down, duration: pushTime))
    guard view.canScroll(by: speed, from: view.contentOffset) else {
      pushTime = 0
      return
    }
    pushTime += elapsed
    view.stopGliding()
    view.scroll(by: speed.multiplied(by: elapsed))
  }
}

extension ListView: SweepTarget {
  func beginSweep(by press: Press) -> (any Sweep)? {
    let selection: ListSelection = engine.selection
    guard selection.habits.contains(.rubberBand), selection.isAllowed, selection.allowsMultiple else { return nil }
    engine.loadIfNeeded()
    let band = RubberBand(in: self, by: press)
    selection.band = band
    return band
  }
}
