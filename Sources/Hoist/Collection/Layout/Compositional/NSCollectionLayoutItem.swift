/// The place of one cell in a compositional layout.
@preconcurrency @MainActor open class NSCollectionLayoutItem: NSObject {
  /// Its size, relative to what holds it.
  public let layoutSize: NSCollectionLayoutSize
  /// How far the view stands back from the edges of its place.
  open var contentInsets: NSDirectionalEdgeInsets = .zero

  /// Creates an item.
  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

  /// The frames of the cells that it holds when it fills `rect`, for reading from the left.
  func frames(in rect: CGRect) -> [CGRect] { [content(of: rect)] }

  /// The items that stand for cells.
  var leaves: [NSCollectionLayoutItem] { [self] }

  func content(of rect: CGRect) -> CGRect { rect.inset(by: contentInsets.resolved(isRightToLeft: false)) }
}

/// A row or a column of items and other groups, which repeat for as long as they fit.
@preconcurrency @MainActor open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  /// More than this many in one group can only come from sizes of next to nothing.
  private static let capacity: Int = 1000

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

  override var leaves: [NSCollectionLayoutItem] { subitems.flatMap(\.leaves) }

  override func frames(in rect: CGRect) -> [CGRect] { places(in: rect).flatMap { $0.item.frames(in: $0.rect) } }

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

/// The edge or corner of a section to which a supplementary view belongs.
public enum NSRectAlignment: Int, Sendable {
  /// Those at the top or the leading edge come before the items, and the others after them.
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A supplementary view at an edge of a section, such as a header.
@preconcurrency @MainActor open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  /// The kind by which the data source is asked for it.
  public let elementKind: String
  /// Where it stands.
  public let alignment: NSRectAlignment
  /// Whether it stays in view while its section does.
  open var pinToVisibleBounds: Bool = false
  /// Views with a higher value are drawn over the others.
  open var zIndex: Int = 0

  /// Creates a boundary item.
  public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
    self.elementKind = elementKind
    self.alignment = alignment
    super.init(layoutSize: layoutSize)
  }
}
