/// Converts between the positions that a data source knows and those on screen, which count gaps and placeholders.
@preconcurrency @MainActor public protocol UIDataSourceTranslating: NSObjectProtocol {
  /// Where a section of the data source is on screen, or `NSNotFound`.
  func presentationSectionIndex(forDataSourceSectionIndex dataSourceSectionIndex: Int) -> Int
  /// Where a section on screen is in the data source, or `NSNotFound`.
  func dataSourceSectionIndex(forPresentationSectionIndex presentationSectionIndex: Int) -> Int
  /// Where an entry of the data source is on screen.
  func presentationIndexPath(forDataSourceIndexPath dataSourceIndexPath: IndexPath?) -> IndexPath?
  /// Where something on screen is in the data source, or nil for a placeholder or a gap.
  func dataSourceIndexPath(forPresentationIndexPath presentationIndexPath: IndexPath?) -> IndexPath?
  /// Runs a closure in which the list's arguments and results are positions on screen.
  func performUsingPresentationValues(_ actionsToTranslate: () -> Void)
}
