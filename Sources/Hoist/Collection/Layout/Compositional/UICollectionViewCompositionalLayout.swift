import HoistCore

/// The space that a section is laid out in.
@preconcurrency @MainActor public protocol NSCollectionLayoutContainer {
  /// The size of the collection.
  var contentSize: CGSize { get }
  /// The size of the collection within its insets.
  var effectiveContentSize: CGSize { get }
}

/// What a section provider can adapt to.
@preconcurrency @MainActor public protocol NSCollectionLayoutEnvironment {
  /// The space to lay out in.
  var container: any NSCollectionLayoutContainer { get }
  /// The circumstances in which the collection is shown.
  var traitCollection: UITraitCollection { get }
}

struct LayoutSurroundings: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
  let contentSize: CGSize
  let effectiveContentSize: CGSize
  let traitCollection: UITraitCollection

  var container: any NSCollectionLayoutContainer { self }
}

/// Describes the section at an index.
public typealias UICollectionViewCompositionalLayoutSectionProvider =
  @MainActor (Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?

/// The settings of a compositional layout that are not those of one section.
@preconcurrency @MainActor public final class UICollectionViewCompositionalLayoutConfiguration: NSObject {
  /// The direction in which groups and sections follow one another.
  public var scrollDirection: UICollectionView.ScrollDirection = .vertical
  /// The space between sections.
  public var interSectionSpacing: CGFloat = 0
  /// Views before the first section and after the last. Each is asked for with that section's index.
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
}

/// A layout that is put together from items, groups and sections.
@preconcurrency @MainActor open class UICollectionViewCompositionalLayout: _SectionedLayout {
  private let provider: UICollectionViewCompositionalLayoutSectionProvider

  /// The settings that are not those of one section. Assign it to apply a change.
  open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }

  /// Creates a layout whose sections are described as they are needed.
  public init(
    sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
    configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    provider = sectionProvider
    self.configuration = configuration
    super.init()
  }

  /// Creates a layout whose sections are described as they are needed, and that scrolls down.
  public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
    (provider, configuration) = (sectionProvider, UICollectionViewCompositionalLayoutConfiguration())
    super.init()
  }

  /// Creates a layout whose sections are all alike.
  public init(
    section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration
  ) {
    (provider, self.configuration) = ({ _, _ in section }, configuration)
    super.init()
  }

  /// Creates a layout whose sections are all alike, and that scrolls down.
  public init(section: NSCollectionLayoutSection) {
    (provider, configuration) = ({ _, _ in section }, UICollectionViewCompositionalLayoutConfiguration())
    super.init()
  }

  /// Fails, since sections cannot be read from an archive.
  public required init?(coder: NSCoder) { nil }

  override func makeStack(for collection: UICollectionView) -> SectionStack? {
    let axes = LayoutAxes(collection, direction: configuration.scrollDirection)
    let surroundings = LayoutSurroundings(
      contentSize: collection.bounds.size, effectiveContentSize: axes.room, traitCollection: collection.traitCollection)
    let presentation: Presentation = collection.engine.presentation
    var plans: [SectionPlan] = presentation.counts.indices.map { index in
      let section: NSCollectionLayoutSection? = provider(index, surroundings)
      if section == nil {
        collection.engine.report("The section provider returned nil for section \(index). Return a section.")
      }
      let described: NSCollectionLayoutSection =
        section ?? .list(using: .init(appearance: .plain), layoutEnvironment: surroundings)
      var plan: SectionPlan = described.plan(
        count: presentation.slotCount(in: index), axes: axes, environment: surroundings)
      plan.spacingBefore = index > 0 ? axes.reading(configuration.interSectionSpacing) : 0
      return plan
    }
    if !plans.isEmpty {
      let margins: [SectionPlan.Margin] = configuration.boundarySupplementaryItems.map {
        $0.margin(within: .zero, axes: axes)
      }
      plans[0].margins.insert(contentsOf: margins.filter { $0.edge == .header }, at: 0)
      plans[plans.count - 1].margins += margins.filter { $0.edge == .footer }
    }
    // The list's own background shows only where the app has chosen none.
    if let color = plans.first?.list?.resolvedBackground, collection.backgroundColor === UIColor.systemBackground {
      collection.backgroundColor = color
    }
    return SectionStack(plans, axes: axes)
  }
}
