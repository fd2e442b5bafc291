import HoistCore

/// Tells an app's layout what has changed since it last prepared, in UIKit's order, and asks it how views come and go.
///
/// The engine makes several edits for one update, since it takes the gap out of the way first. They are added up here,
/// so that the layout only ever prepares for a state that the app's model has too.
@MainActor final class LayoutUpdates {
  private unowned let collection: UICollectionView
  /// Nil while the layout has everything to read anew.
  private var sectionCount: Int?
  private var pending: NetUpdate?
  private var hasBatch: Bool = false
  /// The bounds before a change of size that is being animated.
  var oldBounds: CGRect?
  /// The layout that this one has just replaced.
  var replaced: UICollectionViewLayout?
  /// The calls that end what the latest preparation began.
  private var endings: [() -> Void] = []
  private var isUpdating: Bool = false
  private var (arriving, departing): (Set<ElementKey>, Set<ElementKey>) = ([], [])

  init(collection: UICollectionView) { self.collection = collection }

  /// Whether the layout has prepared for all that has happened.
  var isCurrent: Bool { sectionCount != nil && pending == nil }

  func reset() {
    finish()
    (sectionCount, pending, hasBatch) = (nil, nil, false)
  }

  /// Adds an edit to the next update. False if the layout must read everything anew instead.
  func record(_ edit: SlotEdit) -> Bool {
    finish()
    guard let sectionCount else { return false }
    if pending == nil { pending = NetUpdate(sectionCount: sectionCount) }
    pending?.add(edit)
    if case .batch = edit { hasBatch = true }
    if pending?.isTooLarge == true { reset() }
    return pending != nil
  }

  /// The layout has just prepared.
  func begin(on layout: UICollectionViewLayout, kinds: Set<String>) {
    sectionCount = collection.engine.presentation.counts.count
    // Scrolling for a gap would take the place away from under the pointer.
    var asksForOffset: Bool = hasBatch && collection.engine.target.drag == nil
    hasBatch = false
    if let update = pending.take() {
      layout.prepare(forCollectionViewUpdates: UICollectionViewUpdateItem.items(of: update))
      endings.append(layout.finalizeCollectionViewUpdates)
      isUpdating = true
      for kind in kinds.sorted() { noteChanges(ofKind: kind, in: layout) }
    }
    if let bounds = oldBounds.take() {
      layout.prepare(forAnimatedBoundsChange: bounds)
      endings.append(layout.finalizeAnimatedBoundsChange)
      asksForOffset = true
    }
    if let old = replaced.take() {
      endings += [old.finalizeLayoutTransition, layout.finalizeLayoutTransition]
      asksForOffset = true
    }
    if asksForOffset { scrollToTarget(of: layout) }
  }

  func finish() {
    guard !endings.isEmpty else { return }
    let due: [() -> Void] = endings
    (endings, isUpdating, arriving, departing) = ([], false, [], [])
    collection.engine.speaking(presentation: true) { for end in due { end() } }
  }

  func entrance(of element: ListElement, isNew: Bool, in layout: UICollectionViewLayout)
    -> UICollectionViewLayoutAttributes?
  {
    guard isUpdating, let path = (element.attributes as? UICollectionViewLayoutAttributes)?.indexPath else {
      return nil
    }
    guard let kind = element.supplementaryKind else {
      return isNew ? layout.initialLayoutAttributesForAppearingItem(at: path) : nil
    }
    guard isNew || arriving.contains(.supplementary(kind, element.position)) else { return nil }
    return DecorationKind.decode(kind).map {
      layout.initialLayoutAttributesForAppearingDecorationElement(ofKind: $0, at: path)
    }
      ?? layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: kind, at: path)
  }

  func isDeparting(_ key: ElementKey) -> Bool { departing.contains(key) }

  func exit(of view: UIView, kind: String?, at path: IndexPath, in layout: UICollectionViewLayout)
    -> UICollectionViewLayoutAttributes?
  {
    guard isUpdating else { return nil }
    layout.leavingAttributes = (view as? UICollectionReusableView)?.applied
    defer { layout.leavingAttributes = nil }
    guard let kind else { return layout.finalLayoutAttributesForDisappearingItem(at: path) }
    return DecorationKind.decode(kind).map {
      layout.finalLayoutAttributesForDisappearingDecorationElement(ofKind: $0, at: path)
    }
      ?? layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: kind, at: path)
  }

  private func noteChanges(ofKind kind: String, in layout: UICollectionViewLayout) {
    func keys(_ paths: [IndexPath]) -> [ElementKey] { paths.map { .supplementary(kind, .supplementary($0)) } }
    let decoration: String? = DecorationKind.decode(kind)
    departing.formUnion(
      keys(
        decoration.map(layout.indexPathsToDeleteForDecorationView)
          ?? layout.indexPathsToDeleteForSupplementaryView(ofKind: kind)))
    arriving.formUnion(
      keys(
        decoration.map(layout.indexPathsToInsertForDecorationView)
          ?? layout.indexPathsToInsertForSupplementaryView(ofKind: kind)))
  }

  private func scrollToTarget(of layout: UICollectionViewLayout) {
    let size: CGSize = layout.collectionViewContentSize
    guard CGRect(origin: .zero, size: size).isFinite else { return }
    collection.contentSize = size
    let proposed: CGPoint = collection.boundsOrigin.clamped(to: collection.offsetRange)
    var target: CGPoint = layout.targetContentOffset(forProposedContentOffset: proposed)
    target =
      collection.delegate?.collectionView(collection, targetContentOffsetForProposedContentOffset: target) ?? target
    guard target != proposed, collection.accepts(target.x, target.y, as: "a target offset") else { return }
    collection.engine.anchoring.scrollWithViews(
      by: target.clamped(to: collection.offsetRange).subtracting(collection.boundsOrigin))
  }
}
