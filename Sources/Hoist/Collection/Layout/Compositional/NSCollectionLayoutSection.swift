import HoistCore

/// One section of a compositional layout: a group, repeated until every item has a place.
@preconcurrency @MainActor public final class NSCollectionLayoutSection: NSObject {
  /// No screen shows more groups side by side.
  private static let mostAcross: CGFloat = 10_000

  private let group: NSCollectionLayoutGroup
  var list: UICollectionLayoutListConfiguration?

  /// The space around the groups.
  public var contentInsets: NSDirectionalEdgeInsets = .zero
  /// The space between one group and the next.
  public var interGroupSpacing: CGFloat = 0
  /// The headers, footers and other views at its edges.
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  /// Whether the views at its edges keep within `contentInsets` too.
  public var supplementariesFollowContentInsets: Bool = true

  /// The views behind the whole section.
  public var decorationItems: [NSCollectionLayoutDecorationItem] = []
  /// Whether its groups stand in one line that scrolls across the collection. Estimated sizes are then taken as given.
  public var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
  /// Called with the section's cells each time that they are placed.
  public var visibleItemsInvalidationHandler: NSCollectionLayoutSectionVisibleItemsInvalidationHandler?

  /// Creates a section.
  public init(group: NSCollectionLayoutGroup) { self.group = group }

  func plan(count: Int, axes: LayoutAxes, environment: LayoutSurroundings) -> SectionPlan {
    let inset: UIEdgeInsets = axes.reading(contentInsets.resolved(isRightToLeft: false))
    let breadth: CGFloat = max(axes.breadth - inset.left - inset.right, 0)
    let container: CGSize = axes.turned(CGSize(width: breadth, height: axes.turned(axes.room).height))
    let tile: CGSize = axes.reading(group.layoutSize.resolved(in: container))
    var fitting: FittedDimensions = group.leaves.reduce([]) { $0.union($1.layoutSize.estimatedDimensions) }
    // A lone fraction of an estimate is an estimate too.
    if !axes.isSideways, group.layoutSize.heightDimension.isEstimated,
      group.leaves.first?.layoutSize.resolved(in: .zero).height == 0
    {
      fitting.insert(.height)
    }
    let cells: [TileCell] = group.cells(in: CGRect(origin: .zero, size: axes.turned(tile)))
    let frames: [CGRect] = cells.map { axes.reading($0.frame) }
    var plan: SectionPlan
    if orthogonalScrollingBehavior != .none {
      let lines = LaneLines(count: count, pattern: frames, tileSize: tile, spacing: axes.reading(interGroupSpacing))
      plan = SectionPlan(inset: inset, lines: lines)
      if orthogonalScrollingBehavior == .groupPagingCentered {
        (plan.inset.left, plan.inset.right) = ((axes.breadth - tile.width) / 2, (axes.breadth - tile.width) / 2)
      }
    } else if fitting.isEmpty {
      plan = SectionPlan(
        inset: inset, lines: tiledLines(count: count, frames: frames, tile: tile, breadth: breadth, axes: axes))
    } else {
      plan = flowingPlan(count: count, tile: tile, breadth: breadth, inset: inset, axes: axes)
      plan.fitting = fitting
    }
    (plan.list, plan.scrolling, plan.backgrounds) = (list, orthogonalScrollingBehavior, decorationItems)
    if cells.contains(where: { $0.zIndex != 0 || !$0.badges.isEmpty }) { plan.pattern = cells }
    plan.adjust = visibleItemsInvalidationHandler.map { handler in { handler($0, $1, environment) } }
    plan.margins = boundarySupplementaryItems.map {
      $0.margin(within: supplementariesFollowContentInsets ? inset : .zero, axes: axes)
    }
    return plan
  }

  /// Groups that are narrow enough stand side by side.
  private func tiledLines(count: Int, frames: [CGRect], tile: CGSize, breadth: CGFloat, axes: LayoutAxes) -> TiledLines
  {
    let across: Int = max(Int(min((breadth + 0.5) / max(tile.width, 1), Self.mostAcross)), 1)
    let pattern: [CGRect] = (0..<across).flatMap { column in
      frames.map { $0.offsetBy(dx: CGFloat(column) * tile.width, dy: 0) }
    }
    return TiledLines(count: count, pattern: pattern, tileSize: tile, spacing: axes.reading(interGroupSpacing))
  }

  /// With estimates there is no pattern to repeat, so all cells start as the first one and then fill lines in turn.
  private func flowingPlan(count: Int, tile: CGSize, breadth: CGFloat, inset: UIEdgeInsets, axes: LayoutAxes)
    -> SectionPlan
  {
    var (item, rect): (NSCollectionLayoutItem, CGRect) = (group, CGRect(origin: .zero, size: axes.turned(tile)))
    var itemSpacing: CGFloat?
    while let inner = item as? NSCollectionLayoutGroup, let first = inner.places(in: rect).first {
      if inner.isHorizontal != axes.isSideways { itemSpacing = inner.interItemSpacing?.spacing ?? 0 }
      (item, rect) = first
    }
    let sides: UIEdgeInsets = axes.reading(group.contentInsets.resolved(isRightToLeft: false))
    var metrics = FlowLines.Metrics(
      lineLength: breadth - sides.left - sides.right, itemSpacing: axes.reading(itemSpacing ?? 0),
      lineSpacing: axes.reading(interGroupSpacing))
    metrics.isPacked = true
    var plan = SectionPlan(
      inset: inset, lines: FlowLines(count: count, size: axes.reading(rect.size), metrics: metrics))
    let own: UIEdgeInsets = axes.reading(item.contentInsets.resolved(isRightToLeft: false))
    plan.inset.left += sides.left
    plan.itemInset = (own.left, own.right)
    return plan
  }
}

extension NSCollectionLayoutBoundarySupplementaryItem {
  func margin(within inset: UIEdgeInsets, axes: LayoutAxes) -> SectionPlan.Margin {
    let (tops, bottoms): ([NSRectAlignment], [NSRectAlignment]) = (
      [.top, .topLeading, .topTrailing], [.bottom, .bottomLeading, .bottomTrailing]
    )
    let (leads, trails): ([NSRectAlignment], [NSRectAlignment]) = (
      [.leading, .topLeading, .bottomLeading], [.trailing, .topTrailing, .bottomTrailing]
    )
    let isAfter: Bool =
      axes.isSideways
      ? trails.contains(alignment) || alignment == .bottom : bottoms.contains(alignment) || alignment == .trailing
    let share: CGFloat =
      (axes.isSideways ? tops : leads).contains(alignment)
      ? 0 : (axes.isSideways ? bottoms : trails).contains(alignment) ? 1 : 0.5
    let breadth: CGFloat = max(axes.breadth - inset.left - inset.right, 0)
    let size: CGSize = axes.reading(
      layoutSize.resolved(in: axes.turned(CGSize(width: breadth, height: axes.turned(axes.room).height))))
    let own: UIEdgeInsets = axes.reading(contentInsets.resolved(isRightToLeft: false))
    return SectionPlan.Margin(
      kind: elementKind, edge: isAfter ? .footer : .header, x: inset.left + (breadth - size.width) * share + own.left,
      size: CGSize(width: max(size.width - own.left - own.right, 0), height: size.height), isPinned: pinToVisibleBounds,
      zIndex: zIndex, sizesItself: !axes.isSideways && layoutSize.heightDimension.isEstimated)
  }
}
