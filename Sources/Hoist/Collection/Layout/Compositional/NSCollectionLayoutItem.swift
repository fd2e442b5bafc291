/// The place of one cell in a compositional layout.
@preconcurrency @MainActor open class NSCollectionLayoutItem: NSObject {
  /// Its size, relative to what holds it.
  public let layoutSize: NSCollectionLayoutSize
  /// How far the view stands back from the edges of its place.
  open var contentInsets: NSDirectionalEdgeInsets = .zero

  /// The badges and other views that are attached to it.
  open var supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []

  /// Creates an item.
  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

  /// Creates an item that has views attached to it.
  public convenience init(layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem])
  {
    self.init(layoutSize: layoutSize)
    self.supplementaryItems = supplementaryItems
  }

  /// The cells that it holds when it fills `rect`, for reading from the left.
  func cells(in rect: CGRect) -> [TileCell] {
    [TileCell(frame: content(of: rect), badges: supplementaryItems.map { ($0, 1) })]
  }

  /// The items that stand for cells.
  var leaves: [NSCollectionLayoutItem] { [self] }

  func content(of rect: CGRect) -> CGRect { rect.inset(by: contentInsets.resolved(isRightToLeft: false)) }
}

/// A row or a column of items and other groups, which repeat for as long as they fit.
@preconcurrency @MainActor open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  /// More than this many in one group can only come from sizes of next to nothing.
  private static let capacity: Int = 1000

  private(set) var itemProvider: NSCollectionLayoutGroupCustomItemProvider?
  let isHorizontal: Bool
  /// If set, this many items share the group equally.
  let fixedCount: Int?
  /// What it holds.
  public let subitems: [NSCollectionLayoutItem]
  /// The space between what it holds.
  open var interItemSpacing: NSCollectionLayoutSpacing?

  private init(_ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], count: Int?, isHorizontal: Bool) {
    if subitems.isEmpty || count ?? 1 < 1 { Misuse.report("A layout group needs at least one subitem. Give it one.") }
    self.subitems = subitems
    self.isHorizontal = isHorizontal
    fixedCount = count.map { min(max($0, 1), Self.capacity) }
    super.init(layoutSize: size)
  }

  /// A row.
  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  {
    NSCollectionLayoutGroup(layoutSize, subitems, count: nil, isHorizontal: true)
  }

  /// A column.
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  {
    NSCollectionLayoutGroup(layoutSize, subitems, count: nil, isHorizontal: false)
  }

  /// A row of `count` items of equal width.
  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  {
    NSCollectionLayoutGroup(layoutSize, [subitem], count: count, isHorizontal: true)
  }

  /// A column of `count` items of equal height.
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  {
    NSCollectionLayoutGroup(layoutSize, [subitem], count: count, isHorizontal: false)
  }

  /// A row of `count` items of equal width.
  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup {
    horizontal(layoutSize: layoutSize, subitem: repeatingSubitem, count: count)
  }

  /// A column of `count` items of equal height.
  public static func vertical(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  {
    vertical(layoutSize: layoutSize, subitem: repeatingSubitem, count: count)
  }

  /// A group whose items stand wherever `itemProvider` puts them.
  public static func custom(
    layoutSize: NSCollectionLayoutSize, itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
  )
    -> NSCollectionLayoutGroup
  {
    let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))
    let group: NSCollectionLayoutGroup = horizontal(
      layoutSize: layoutSize, subitems: [NSCollectionLayoutItem(layoutSize: whole)])
    group.itemProvider = itemProvider
    return group
  }

  override var leaves: [NSCollectionLayoutItem] { itemProvider != nil ? [] : subitems.flatMap(\.leaves) }

  override func cells(in rect: CGRect) -> [TileCell] {
    let area: CGRect = content(of: rect)
    let surroundings = LayoutSurroundings(
      contentSize: rect.size, effectiveContentSize: area.size, traitCollection: .current)
    var cells: [TileCell] =
      itemProvider?(surroundings).map {
        TileCell(frame: $0.frame.offsetBy(dx: area.minX, dy: area.minY), zIndex: $0.zIndex)
      }
      ?? places(in: rect).flatMap { $0.item.cells(in: $0.rect) }
    if case let span = cells.count, span > 0 { cells[0].badges += supplementaryItems.map { ($0, span) } }
    return cells
  }

  /// Where its subitems go when it fills `rect`.
  func places(in rect: CGRect) -> [(item: NSCollectionLayoutItem, rect: CGRect)] {
    guard !subitems.isEmpty else { return [] }
    let area: CGRect = content(of: rect)
    let length: WritableKeyPath<CGSize, CGFloat> = isHorizontal ? \.width : \.height
    let room: CGFloat = area.size[keyPath: length]
    var spacing: CGFloat = interItemSpacing?.spacing ?? 0
    var members: [(item: NSCollectionLayoutItem, size: CGSize)] = []
    var used: CGFloat = 0
    while members.count < fixedCount ?? Self.capacity {
      let item: NSCollectionLayoutItem = subitems[members.count % subitems.count]
      var size: CGSize = item.layoutSize.resolved(in: area.size)
      if let fixedCount { size[keyPath: length] = room / CGFloat(fixedCount) }
      // Fractions that add up to the whole all fit, and give up room for the spacing afterwards.
      let gaps: CGFloat = fixedCount != nil || isFractional ? 0 : spacing * CGFloat(members.count)
      guard members.isEmpty || used + size[keyPath: length] + gaps <= room + 0.5 else { break }
      members.append((item, size))
      used += size[keyPath: length]
    }
    let gaps = CGFloat(members.count - 1)
    let squeeze: CGFloat = members.count > 1 && used > 0 ? min(max(room - spacing * gaps, 0) / used, 1) : 1
    if interItemSpacing?.isFlexible == true, gaps > 0 { spacing = max(spacing, (room - used) / gaps) }
    var origin: CGPoint = area.origin
    return members.map { item, size in
      var rect = CGRect(origin: origin, size: size)
      rect.size[keyPath: length] *= squeeze
      origin =
        isHorizontal ? CGPoint(x: rect.maxX + spacing, y: origin.y) : CGPoint(x: origin.x, y: rect.maxY + spacing)
      return (item, rect)
    }
  }

  /// Whether its subitems have no length of their own along it.
  private var isFractional: Bool {
    subitems.allSatisfy {
      isHorizontal ? $0.layoutSize.resolved(in: .zero).width == 0 : $0.layoutSize.resolved(in: .zero).height == 0
    }
  }
}

/// Gives the places of a custom group's items, in the group's coordinates.
public typealias NSCollectionLayoutGroupCustomItemProvider = (any NSCollectionLayoutEnvironment) ->
  [NSCollectionLayoutGroupCustomItem]

/// The place of one item of a custom group.
@preconcurrency @MainActor public final class NSCollectionLayoutGroupCustomItem: NSObject {
  /// Where it is in the group.
  public let frame: CGRect
  /// Items with a higher value are drawn over the others.
  public let zIndex: Int

  /// Creates a place.
  public init(frame: CGRect, zIndex: Int = 0) { (self.frame, self.zIndex) = (frame, zIndex) }
}
