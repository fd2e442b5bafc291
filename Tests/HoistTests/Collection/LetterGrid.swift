import UIKit

/// A collection of letters that can be reordered, in any layout. A string such as "AB|C" stands for its sections.
class LetterGrid: UICollectionViewController, UICollectionViewDragDelegate {
  var sections: [[String]]

  init(_ letters: String, _ layout: UICollectionViewLayout) {
    sections = letters.split(separator: "|", omittingEmptySubsequences: false).map { $0.map(String.init) }
    super.init(collectionViewLayout: layout)
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile")
    collectionView.register(
      UICollectionReusableView.self, forSupplementaryViewOfKind: "badge", withReuseIdentifier: "badge")
    collectionView.dragDelegate = self
  }

  required init?(coder: NSCoder) { nil }

  func frame(_ path: IndexPath) -> CGRect? { collectionView.cellForItem(at: path)?.frame }

  override func numberOfSections(in view: UICollectionView) -> Int { sections.count }
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    sections[section].count
  }

  override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    let cell = view.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
    var content = UIListContentConfiguration.cell()
    content.text = sections[path.section][path.item]
    cell.contentConfiguration = content
    return cell
  }

  override func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
  ) -> UICollectionReusableView {
    view.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "badge", for: path)
  }

  override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    sections[destination.section].insert(sections[source.section].remove(at: source.item), at: destination.item)
  }

  func collectionView(_ view: UICollectionView, itemsForBeginning session: UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider())]
  }
}
