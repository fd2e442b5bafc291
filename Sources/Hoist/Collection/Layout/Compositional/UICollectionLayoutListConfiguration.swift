/// Describes a section that looks like a table's.
public struct UICollectionLayoutListConfiguration: Hashable, Sendable {
  /// The looks of a list.
  public enum Appearance: Hashable, Sendable {
    /// As the three styles of table.
    case plain, grouped, insetGrouped
    /// Without separators, and with rounded selections.
    case sidebar, sidebarPlain
  }

  /// Where a section's header comes from.
  public enum HeaderMode: Hashable, Sendable {
    /// There is none; the data source gives a supplementary view; the section's first item serves.
    case none, supplementary, firstItemInSection
  }

  /// Where a section's footer comes from.
  public enum FooterMode: Hashable, Sendable {
    /// There is none; the data source gives a supplementary view.
    case none, supplementary
  }

  /// The look.
  public let appearance: Appearance
  /// Whether there are lines between the cells.
  public var showsSeparators: Bool
  /// Where the header comes from.
  public var headerMode: HeaderMode = .none
  /// Where the footer comes from.
  public var footerMode: FooterMode = .none
  /// The colour behind the cells. The first section's is used for the whole collection.
  public var backgroundColor: UIColor?

  /// Creates a description.
  public init(appearance: Appearance) {
    self.appearance = appearance
    showsSeparators = appearance != .sidebar && appearance != .sidebarPlain
  }

  var isSidebar: Bool { appearance == .sidebar || appearance == .sidebarPlain }

  var grouping: SectionGrouping {
    appearance == .grouped ? .grouped : appearance == .insetGrouped ? .insetGrouped : .plain
  }

  var resolvedBackground: UIColor {
    backgroundColor
      ?? (appearance == .sidebar
        ? .secondarySystemBackground : grouping == .plain ? .systemBackground : .systemGroupedBackground)
  }
}

extension NSCollectionLayoutSection {
  /// A section that looks like a table's.
  public static func list(
    using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    func row(_ height: CGFloat) -> NSCollectionLayoutSize {
      NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(height))
    }
    let size: NSCollectionLayoutSize = row(CellParts.standardHeight)
    let section = NSCollectionLayoutSection(
      group: .vertical(layoutSize: size, subitem: NSCollectionLayoutItem(layoutSize: size), count: 1))
    section.list = configuration
    let side: CGFloat = configuration.appearance == .insetGrouped ? 16 : 0
    let space: CGFloat = configuration.appearance == .plain ? 0 : configuration.isSidebar ? 4 : 10
    section.contentInsets = NSDirectionalEdgeInsets(
      top: configuration.headerMode == .none ? space : 0, leading: side,
      bottom: configuration.footerMode == .none ? space : 0, trailing: side)
    let edges: [(edge: SectionEdge, isWanted: Bool)] = [
      (.header, configuration.headerMode == .supplementary), (.footer, configuration.footerMode == .supplementary),
    ]
    section.boundarySupplementaryItems = edges.filter(\.isWanted).map { edge, _ in
      let item = NSCollectionLayoutBoundarySupplementaryItem(
        layoutSize: row(30), elementKind: edge.elementKind, alignment: edge == .header ? .top : .bottom)
      item.pinToVisibleBounds = edge == .header && configuration.appearance == .plain
      return item
    }
    return section
  }
}

extension UICollectionViewCompositionalLayout {
  /// A layout whose sections all look like a table's.
  public static func list(using configuration: UICollectionLayoutListConfiguration)
    -> UICollectionViewCompositionalLayout
  {
    UICollectionViewCompositionalLayout { _, environment in .list(using: configuration, layoutEnvironment: environment)
    }
  }
}
