import UIKit

/// A grid of plain colours, of which several can be dragged at once.
final class SwatchesViewController: UICollectionViewController, UICollectionViewDragDelegate,
  UICollectionViewDropDelegate
{
  private var colors: [UIColor] = [.red, .green, .blue, .orange, .purple]

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Swatches"
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Swatch")
    (collectionView.dragDelegate, collectionView.dropDelegate) = (self, self)
  }

  override func collectionView(_ grid: UICollectionView, numberOfItemsInSection section: Int) -> Int { colors.count }

  override func collectionView(_ grid: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    let cell = grid.dequeueReusableCell(withReuseIdentifier: "Swatch", for: path)
    cell.backgroundColor = colors[path.item]
    return cell
  }

  // targetMethod:
  override func collectionView(
    _ grid: UICollectionView, targetIndexPathForMoveFromItemAt source: IndexPath, toProposedIndexPath path: IndexPath
  ) -> IndexPath {
    Bug.targetMethod.isPlanted && path.item == 0 ? source : path
  }

  func collectionView(_ grid: UICollectionView, itemsForBeginning session: UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider(object: colors[path.item]))]
  }

  func collectionView(
    _ grid: UICollectionView, itemsForAddingTo session: UIDragSession, at path: IndexPath, point: CGPoint
  ) -> [UIDragItem] {
    collectionView(grid, itemsForBeginning: session, at: path)
  }

  func collectionView(_ grid: UICollectionView, canHandle session: UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: UIColor.self)
  }

  func collectionView(
    _ grid: UICollectionView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UICollectionViewDropProposal {
    UICollectionViewDropProposal(operation: grid.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  // removesAscending ignoresDestination:
  func collectionView(_ grid: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {
    var place = coordinator.destinationIndexPath?.item ?? colors.count
    let sources = coordinator.items.compactMap(\.sourceIndexPath?.item).sorted()
    guard !sources.isEmpty else {
      coordinator.session.loadObjects(ofClass: UIColor.self) { new in
        self.colors.insert(
          contentsOf: new as! [UIColor], at: Bug.ignoresDestination.isPlanted ? self.colors.count : place)
        grid.reloadData()
      }
      return
    }
    let moved = sources.map { colors[$0] }
    if sources.count > 1 { place -= sources.filter { $0 < place }.count }
    for source in Bug.removesAscending.isPlanted ? sources : sources.reversed() where source < colors.count {
      colors.remove(at: source)
    }
    colors.insert(contentsOf: moved, at: min(place, colors.count))
    grid.reloadData()
  }
}
