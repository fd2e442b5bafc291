import HoistCore

/// One section of a `_SectionedLayout`, described as if the view scrolled down.
struct SectionPlan {
  /// A supplementary view that stands before or after the items.
  struct Margin {
    var kind: String
    var edge: SectionEdge
    var x: CGFloat = 0
    var size: CGSize
    var isPinned: Bool = false
    var zIndex: Int = 0
    var sizesItself: Bool = false
  }

  var margins: [Margin] = []
  var inset: UIEdgeInsets
  var lines: any ItemLines
  /// The room between it and the section before.
  var spacingBefore: CGFloat = 0
  /// The dimensions in which cells size themselves.
  var fitting: FittedDimensions = []
  /// How far each cell stands back from the sides of its place.
  var itemInset: (left: CGFloat, right: CGFloat) = (0, 0)
  /// Whether an item that moves here from another section brings its size.
  var itemsKeepSize: Bool = false
  /// Set if the section is a list.
  var list: UICollectionLayoutListConfiguration?

  /// The cells of one tile, if any has more to it than a frame.
  var pattern: [TileCell] = []
  var backgrounds: [NSCollectionLayoutDecorationItem] = []
  var scrolling: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
  /// Lets the app change the cells on screen, given how far the section has scrolled.
  var adjust: (([UICollectionViewLayoutAttributes], CGPoint) -> Void)?

  func cell(at index: Int) -> TileCell? { pattern.isEmpty ? nil : pattern[index % pattern.count] }

  var linesStart: CGFloat { spacingBefore + length(of: .header) + inset.top }
  var footerStart: CGFloat { linesStart + lines.height + inset.bottom }
  var height: CGFloat { max(footerStart + length(of: .footer), 0) }

  /// The frame of a margin. Those at one edge follow one another.
  func frame(ofMargin index: Int) -> CGRect {
    let margin: Margin = margins[index]
    let before: CGFloat = margins[..<index].reduce(0) { $0 + ($1.edge == margin.edge ? $1.size.height : 0) }
    return CGRect(
      origin: CGPoint(x: margin.x, y: (margin.edge == .header ? spacingBefore : footerStart) + before),
      size: margin.size)
  }

  private func length(of edge: SectionEdge) -> CGFloat {
    margins.reduce(0) { $0 + ($1.edge == edge ? $1.size.height : 0) }
  }
}

/// One cell of a group.
struct TileCell {
  var frame: CGRect
  var zIndex: Int = 0
  /// The views that are attached to it, each with the number of cells that it belongs to, from this one on.
  var badges: [(item: NSCollectionLayoutSupplementaryItem, span: Int)] = []
}

/// The dimensions in which a view's content decides its size.
struct FittedDimensions: OptionSet {
  let rawValue: UInt8

  static let width: FittedDimensions = FittedDimensions(rawValue: 1)
  static let height: FittedDimensions = FittedDimensions(rawValue: 2)
  static let both: FittedDimensions = [.width, .height]
}
