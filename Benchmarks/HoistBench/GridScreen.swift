import HoistGTK

/// A flow layout of items of one size, five to a line, each with a label on a colour.
final class GridScreen: UICollectionViewController, ListScreen, UICollectionViewDragDelegate,
  UICollectionViewDropDelegate
{
  private final class Cell: UICollectionViewCell {
    let label: UILabel = UILabel()

    override init(frame: CGRect) {
      super.init(frame: frame)
      label.frame = contentView.bounds
      label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      label.textAlignment = .center
      contentView.addSubview(label)
      contentView.backgroundColor = .secondarySystemBackground
    }

    required init?(coder: NSCoder) { nil }
  }

  let rows: Rows

  init(rows count: Int, perSection: Int? = nil) {
    rows = Rows(count: count, perSection: perSection)
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 88, height: 80)
    super.init(collectionViewLayout: layout)
  }

  required init?(coder: NSCoder) { nil }

  var list: ListView { collectionView }

  func scroll(toTop path: IndexPath) { collectionView.scrollToItem(at: path, at: .top, animated: false) }
  func showMove(from source: IndexPath, to target: IndexPath) { collectionView.moveItem(at: source, to: target) }

  override func viewDidLoad() {
    super.viewDidLoad()
    collectionView.register(Cell.self, forCellWithReuseIdentifier: "item")
    collectionView.dragDelegate = self
    collectionView.dropDelegate = self
  }

  override func numberOfSections(in view: UICollectionView) -> Int { rows.sectionCount }
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection: Int) -> Int { rows.countInSection }

  override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    let cell: UICollectionViewCell = view.dequeueReusableCell(withReuseIdentifier: "item", for: indexPath)
    (cell as? Cell)?.label.text = String(rows[indexPath])
    return cell
  }

  override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    rows.move(from: rows.position(of: source), to: rows.position(of: destination))
  }

  func collectionView(_ view: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    rows.dragItems(at: indexPath)
  }

  func collectionView(
    _ view: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destination: IndexPath?
  ) -> UICollectionViewDropProposal {
    rows.note(destination: destination)
    return UICollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
  }

  func collectionView(_ view: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator) {}
}
