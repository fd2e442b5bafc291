import HoistCore

/// Reads a flow layout's sections from its properties and its delegate.
///
/// It is a class because a struct would be copied, with all its references, for each question to the delegate.
@MainActor final class FlowReader {
  private let layout: UICollectionViewFlowLayout
  private let collection: UICollectionView
  private let delegate: (any UICollectionViewDelegateFlowLayout)?
  private let presentation: Presentation
  private let axes: LayoutAxes

  init(layout: UICollectionViewFlowLayout, collection: UICollectionView) {
    self.layout = layout
    self.collection = collection
    delegate = collection.delegate as? any UICollectionViewDelegateFlowLayout
    presentation = collection.engine.presentation
    axes = LayoutAxes(collection, direction: layout.scrollDirection)
  }

  var stack: SectionStack {
    SectionStack(presentation.counts.indices.map(section), axes: axes, isFixed: delegate == nil)
  }

  /// The delegate's size for an entry. Gaps and placeholders are never asked about.
  func size(ofSlot position: EntryPath) -> CGSize? {
    guard case .entry(let path) = presentation.slot(at: position) else { return nil }
    return ask { $0.collectionView(collection, layout: layout, sizeForItemAt: path.indexPath) }.map(axes.reading)
  }

  private func section(_ section: Int) -> SectionPlan {
    let inset: UIEdgeInsets = axes.reading(
      ask { $0.collectionView(collection, layout: layout, insetForSectionAt: section) } ?? layout.sectionInset)
    let itemSpacing: CGFloat? = ask {
      $0.collectionView(collection, layout: layout, minimumInteritemSpacingForSectionAt: section)
    }
    let lineSpacing: CGFloat? = ask {
      $0.collectionView(collection, layout: layout, minimumLineSpacingForSectionAt: section)
    }
    let metrics = FlowLines.Metrics(
      lineLength: axes.breadth - inset.left - inset.right,
      itemSpacing: axes.reading(itemSpacing ?? layout.minimumInteritemSpacing),
      lineSpacing: axes.reading(lineSpacing ?? layout.minimumLineSpacing))
    let count: Int = presentation.slotCount(in: section)
    let sized: FlowLines? = linesSizedByDelegate(in: section, count: count, metrics: metrics)
    let isEstimated: Bool = ![.zero, UICollectionViewFlowLayout.automaticSize].contains(layout.estimatedItemSize)
    let size: CGSize = axes.reading(isEstimated ? layout.estimatedItemSize : layout.itemSize)
    var plan = SectionPlan(
      inset: inset, lines: sized ?? FlowLines(count: count, size: size, metrics: metrics))
    plan.itemsKeepSize = sized != nil
    plan.fitting = layout.estimatedItemSize == .zero ? [] : .both
    let header: CGSize? = ask {
      $0.collectionView(collection, layout: layout, referenceSizeForHeaderInSection: section)
    }
    let footer: CGSize? = ask {
      $0.collectionView(collection, layout: layout, referenceSizeForFooterInSection: section)
    }
    plan.margins = [
      margin(.header, size: header ?? layout.headerReferenceSize, isPinned: layout.sectionHeadersPinToVisibleBounds),
      margin(.footer, size: footer ?? layout.footerReferenceSize, isPinned: layout.sectionFootersPinToVisibleBounds),
    ].filter { $0.size.height > 0 }
    return plan
  }

  private func linesSizedByDelegate(in section: Int, count: Int, metrics: FlowLines.Metrics) -> FlowLines? {
    let firstEntry: Int? = (0..<count).first {
      presentation.slot(at: EntryPath(section, $0))?.path != nil
    }
    guard var last = firstEntry.flatMap({ size(ofSlot: EntryPath(section, $0)) }) else { return nil }
    return FlowLines(count: count, metrics: metrics) { index in
      last = size(ofSlot: EntryPath(section, index)) ?? last
      return last
    }
  }

  private func margin(_ edge: SectionEdge, size: CGSize, isPinned: Bool) -> SectionPlan.Margin {
    SectionPlan.Margin(
      kind: edge.elementKind, edge: edge, size: CGSize(width: axes.breadth, height: axes.reading(size).height),
      isPinned: isPinned)
  }

  private func ask<Value>(_ question: (any UICollectionViewDelegateFlowLayout) -> Value) -> Value? {
    // With a reload pending, the model may no longer have what would be asked about.
    collection.engine.reentry.needsReload ? nil : OptionalQuery.ask { delegate.map(question) }
  }
}

extension SectionEdge {
  var elementKind: String {
    self == .header ? UICollectionView.elementKindSectionHeader : UICollectionView.elementKindSectionFooter
  }
}
