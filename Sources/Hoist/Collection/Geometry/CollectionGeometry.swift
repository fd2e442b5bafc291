import HoistCore

/// Finds out from a collection's layout object where things are, and guards the engine against what it answers.
@MainActor final class CollectionGeometry: ListGeometry {
  unowned let collection: UICollectionView
  /// Keeps the gap from moving again while the items that it displaced pass under the pointer.
  var pin: GapPin?
  /// Where the item of an interactive movement is, and where it was being held when it got there.
  var movement: (position: EntryPath, point: CGPoint)?
  /// Whether the layout has heard that the interactive movement is over.
  var hasEndedMovement: Bool = false
  let updates: LayoutUpdates
  /// The kinds of supplementary and decoration view that the layout has placed.
  private var kinds: Set<String> = []
  private var needsPrepare: Bool = true
  private var isAsking: Bool = false
  /// Whether the invalidation under way is the collection's own, and not the app's.
  private var isInvalidating: Bool = false
  private var isNotingBounds: Bool = false
  private var preparedBounds: CGRect = .zero
  private var preparedDirection: Bool = false
  private var hasReported: Bool = false
  private var isKnownToPlace: Bool = false
  /// Views that have sized themselves since this last changed need not do so again.
  private var generation: Int = 0
  /// The slots of the latest query, for layouts that answer only by rectangle.
  private var recent: [ListElement] = []

  init(collection: UICollectionView) {
    (self.collection, updates) = (collection, LayoutUpdates(collection: collection))
  }

  var layout: UICollectionViewLayout { collection.collectionViewLayout }
  var presentation: Presentation { collection.engine.presentation }

  var gapDelay: TimeInterval {
    switch collection.reorderingCadence {
    case .immediate: 0
    case .fast: 0.25
    case .slow: 0.6
    }
  }

  var contentSize: CGSize {
    guard let size = ask({ $0.collectionViewContentSize }) else { return collection.contentSize }
    guard CGRect(origin: .zero, size: size).isFinite else {
      report("gave a content size that is not finite, \(size).")
      return .zero
    }
    return size
  }

  var startingOffset: CGFloat {
    guard collection.isRightToLeft, layout is _SectionedLayout || isFlipped else { return 0 }
    return max(contentSize.width - collection.bounds.inset(by: collection.contentInset).width, 0)
  }

  /// Whether the layout leaves it to the collection to mirror its frames.
  private var isFlipped: Bool {
    layout.flipsHorizontallyInOppositeLayoutDirection && !(layout is _SectionedLayout)
      && collection.effectiveUserInterfaceLayoutDirection != layout.developmentLayoutDirection
  }

  /// A point of the layout as the collection has it, or the other way round.
  func mirrored(_ point: CGPoint) -> CGPoint { mirrored(CGRect(origin: point, size: .zero)).origin }

  func mirrored(_ rect: CGRect) -> CGRect {
    guard isFlipped else { return rect }
    let width: CGFloat = max(contentSize.width, collection.bounds.inset(by: collection.contentInset).width)
    return CGRect(origin: CGPoint(x: width - rect.maxX, y: rect.minY), size: rect.size)
  }

  func reload() {
    (hasReported, isKnownToPlace, pin) = (false, false, nil)
    updates.reset()
    let context: UICollectionViewLayoutInvalidationContext = layout.makeContext()
    context.invalidateEverything = true
    invalidate(context)
  }

  /// The layout has thrown something away.
  func layoutWasInvalidated(with context: UICollectionViewLayoutInvalidationContext) {
    let (growth, shift): (CGSize, CGPoint) = (context.contentSizeAdjustment, context.contentOffsetAdjustment)
    if growth != .zero {
      collection.contentSize = CGSize(
        width: collection.contentSize.width + growth.width, height: collection.contentSize.height + growth.height)
    }
    if shift != .zero, collection.accepts(shift.x, shift.y, as: "an adjustment") {
      collection.engine.anchoring.scrollWithViews(by: shift)
    }
    expire(keepingFits: context.keepsFits)
  }

  private func expire(keepingFits: Bool) {
    // What a layout changes while it prepares is part of that preparation.
    guard !isAsking else { return }
    needsPrepare = true
    if !keepingFits { generation += 1 }
    // An app's own layout may move its items for effect, which scrolling must not undo.
    if !isInvalidating, layout is _SectionedLayout { collection.engine.anchoring.expectNewLayout() }
    if AnimationBlock.current != nil { collection.engine.visible.beginTransition() }
    collection.setNeedsLayout()
  }

  /// Puts a question to the layout, prepared and speaking presentation positions. Nil if it cannot be asked now.
  func ask<Answer>(_ question: (UICollectionViewLayout) -> Answer?) -> Answer? {
    let engine: ListEngine = collection.engine
    guard !isAsking else { return engine.speaking(presentation: true) { question(layout) } }
    noteBounds()
    // While a batch is open, the model may be ahead of the counts that the layout would prepare for.
    guard !needsPrepare || engine.batch == nil else { return nil }
    isAsking = true
    defer { isAsking = false }
    return engine.askingForViews {
      engine.speaking(presentation: true) {
        if needsPrepare {
          (needsPrepare, recent) = (false, [])
          layout.prepare()
          updates.begin(on: layout, kinds: kinds)
        }
        return question(layout)
      }
    }
  }

  func elements(in rect: CGRect) -> [ListElement] {
    guard !rect.isEmpty else { return [] }
    let area: CGRect = mirrored(rect)
    let all: [UICollectionViewLayoutAttributes] = ask { $0.layoutAttributesForElements(in: area) } ?? []
    if all.isEmpty { checkThatLayoutPlacesAnything() } else { isKnownToPlace = true }
    var seen: Set<ElementKey> = []
    let elements: [ListElement] = all.compactMap { attributes in
      guard isUsable(attributes), !attributes.isHidden, attributes.frame.intersects(area) else { return nil }
      let kind: String? = attributes.listKind
      if let kind { kinds.insert(kind) }
      let position: EntryPath =
        kind == nil ? EntryPath(attributes.indexPath) : EntryPath.supplementary(attributes.indexPath)
      // A layout that caches may still list what an update has taken away.
      guard
        kind == nil ? presentation.slot(at: position) != nil : presentation.counts.indices.contains(position.section),
        seen.insert(.supplementary(kind ?? "", position)).inserted
      else { return nil }
      return ListElement(
        position: position, supplementaryKind: kind, frame: mirrored(attributes.plainFrame), attributes: attributes)
    }
    if rect == collection.bounds { recent = elements }
    return elements
  }

  func fit(_ view: UIView, to element: ListElement) -> Bool {
    guard let view = view as? UICollectionReusableView,
      view.fittedGeneration != generation, let original = element.attributes as? UICollectionViewLayoutAttributes,
      !original.fitting.isEmpty, let copy = original.copy() as? UICollectionViewLayoutAttributes
    else { return false }
    view.fittedGeneration = generation
    let preferred: UICollectionViewLayoutAttributes = view.preferredLayoutAttributesFitting(copy)
    guard isUsable(preferred),
      layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
    else { return false }
    let context: UICollectionViewLayoutInvalidationContext = layout.invalidationContext(
      forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
    context.preferred = preferred
    invalidate(context)
    return true
  }

  func attributes(ofSlot position: EntryPath) -> UICollectionViewLayoutAttributes? {
    guard presentation.slot(at: position) != nil else { return nil }
    if let attributes = ask({ $0.layoutAttributesForItem(at: position.indexPath) }) {
      return isUsable(attributes) ? attributes : nil
    }
    func find(in elements: [ListElement]) -> UICollectionViewLayoutAttributes? {
      elements.first { $0.position == position && $0.supplementaryKind == nil }?.attributes
        as? UICollectionViewLayoutAttributes
    }
    return find(in: recent) ?? find(in: elements(in: CGRect(origin: .zero, size: contentSize)))
  }

  func frame(ofSlot position: EntryPath) -> CGRect? { attributes(ofSlot: position).map { mirrored($0.plainFrame) } }

  func slot(at point: CGPoint) -> EntryPath? { topmost(at: point) { $0.supplementaryKind == nil }?.position }

  func topmost(at point: CGPoint, where isWanted: (ListElement) -> Bool) -> ListElement? {
    func depth(_ element: ListElement) -> Int { (element.attributes as? UICollectionViewLayoutAttributes)?.zIndex ?? 0 }
    return elements(in: CGRect(center: point, size: CGSize(width: 2, height: 2)))
      .filter { $0.frame.contains(point) && isWanted($0) }.reversed().max { depth($0) < depth($1) }
  }

  /// Goes through `invalidateLayout()`, which is the method that most layouts override to empty their caches.
  func invalidate(_ context: UICollectionViewLayoutInvalidationContext) {
    (layout.pendingContext, isInvalidating) = (context, true)
    defer { isInvalidating = false }
    collection.engine.speaking(presentation: true) { layout.invalidateLayout() }
    layout.pendingContext = nil
    expire(keepingFits: context.keepsFits)
  }

  private func noteBounds() {
    let (old, new): (CGRect, CGRect) = (preparedBounds, collection.bounds)
    guard !isNotingBounds, new != old || preparedDirection != collection.isRightToLeft else { return }
    let isReshaped: Bool = new.size != old.size || preparedDirection != collection.isRightToLeft
    (preparedBounds, preparedDirection) = (new, collection.isRightToLeft)
    isNotingBounds = true
    defer { isNotingBounds = false }
    let answer: UICollectionViewLayoutInvalidationContext? =
      old.isEmpty
      ? nil
      : collection.seeming(toHave: old) {
        layout.shouldInvalidateLayout(forBoundsChange: new) ? layout.invalidationContext(forBoundsChange: new) : nil
      }
    // A desktop window is resized far more often than a phone turns, so a new size always counts.
    guard let context = answer ?? (isReshaped ? layout.makeContext() : nil) else { return }
    context.isForScrolling = !isReshaped
    if isReshaped {
      (context as? UICollectionViewFlowLayoutInvalidationContext)?.invalidateFlowLayoutDelegateMetrics = true
      if !old.isEmpty, collection.isBeingResizedInAnimation { updates.oldBounds = old }
    }
    invalidate(context)
  }

  private func isUsable(_ attributes: UICollectionViewLayoutAttributes) -> Bool {
    if !attributes.frame.isFinite {
      report("gave \(attributes.indexPath) a frame that is not finite, \(attributes.plainFrame).")
    }
    return attributes.frame.isFinite
  }

  private func checkThatLayoutPlacesAnything() {
    guard !isKnownToPlace, collection.engine.batch == nil, presentation.counts.contains(where: { $0 > 0 }) else {
      return
    }
    isKnownToPlace = true
    let whole = CGRect(origin: .zero, size: contentSize).union(collection.bounds)
    guard !(layout is UICollectionViewFlowLayout), ask({ $0.layoutAttributesForElements(in: whole) })?.isEmpty ?? true
    else { return }
    report(
      "returned no attributes for \(presentation.counts.reduce(0, +)) items. Override layoutAttributesForElements(in:)."
    )
  }

  /// Once is enough, since the layout is asked again at every frame.
  private func report(_ fault: String) {
    guard !hasReported else { return }
    hasReported = true
    collection.engine.report("The layout \(type(of: layout)) \(fault)")
  }
}

extension UICollectionView {
  /// Layouts compare the new bounds with the collection's, since UIKit asks them before it changes those.
  fileprivate func seeming<Answer>(toHave old: CGRect, _ ask: () -> Answer) -> Answer {
    let (origin, size): (CGPoint, CGSize) = (boundsOrigin, pose.size)
    (boundsOrigin, pose.size) = (old.origin, old.size)
    defer { (boundsOrigin, pose.size) = (origin, size) }
    return ask()
  }

  fileprivate var isBeingResizedInAnimation: Bool {
    motions.contains {
      if case .pose(let start, let end) = $0.change { start.size != end.size && end.size == pose.size } else { false }
    }
  }
}
