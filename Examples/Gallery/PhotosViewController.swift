import UIKit

/// The grid of the album that is showing.
final class PhotosViewController: UICollectionViewController {
  private let library: Library
  private let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
  private var shownAlbum: Int = 0

  private lazy var source: UICollectionViewDiffableDataSource<Int, Photo> = {
    let cells: UICollectionView.CellRegistration<PhotoCell, Photo> = .init { cell, _, photo in cell.show(photo) }
    return UICollectionViewDiffableDataSource(collectionView: collectionView) { view, indexPath, photo in
      view.dequeueConfiguredReusableCell(using: cells, for: indexPath, item: photo)
    }
  }()

  init(library: Library) {
    self.library = library
    super.init(collectionViewLayout: layout)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    layout.sectionInset = UIEdgeInsets(top: 14, left: 14, bottom: 14, right: 14)
    collectionView.register(PhotoCell.self, forCellWithReuseIdentifier: "loading")
    collectionView.accessibilityLabel = "Photos"
    collectionView.allowsMultipleSelection = true
    collectionView.desktopHabits = .all
    collectionView.dragDelegate = self
    collectionView.dropDelegate = self
    source.reorderingHandlers.canReorderItem = { _ in true }
    source.reorderingHandlers.didReorder = { [library] in library.shownPhotos = $0.finalSnapshot.itemIdentifiers }
    library.observers.append { [unowned self] in showAlbum() }
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Add Pictures", image: UIImage(systemName: "plus"),
      primaryAction: UIAction { [unowned self] _ in choosePictures() })
    showAlbum()
  }

  override func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
    UIApplication.shared.open(library.shownPhotos[indexPath.item].file)
  }

  override func viewWillLayoutSubviews() {
    let room: CGFloat = max(view.bounds.width - 18, 60)
    let width: CGFloat = (room / max((room / 140).rounded(.down), 1) - 10).rounded(.down)
    layout.itemSize = CGSize(width: width, height: (width * 0.75).rounded() + PhotoCell.captionHeight)
  }

  private func choosePictures() {
    let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.image])
    picker.allowsMultipleSelection = true
    picker.delegate = self
    present(picker, animated: true)
  }

  private func showAlbum() {
    title = library.albums[library.shown].name
    // Each album is a section of its own, so that choosing another discards the placeholders of this one.
    var snapshot = NSDiffableDataSourceSnapshot<Int, Photo>()
    snapshot.appendSections([library.shown])
    snapshot.appendItems(library.shownPhotos)
    source.apply(snapshot, animatingDifferences: library.shown == shownAlbum)
    shownAlbum = library.shown
  }
}

extension PhotosViewController: UIDocumentPickerDelegate {
  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
    let album: Int = library.shown
    Task { for url in urls { if let photo = await Photo.read(url) { library.put([photo], into: album) } } }
  }
}

extension PhotosViewController: UICollectionViewDragDelegate {
  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    [library.shownPhotos[indexPath.item].dragItem]
  }

  func collectionView(
    _ collectionView: UICollectionView, itemsForAddingTo session: any UIDragSession, at indexPath: IndexPath,
    point: CGPoint
  ) -> [UIDragItem] {
    [library.shownPhotos[indexPath.item].dragItem]
  }
}

extension PhotosViewController: UICollectionViewDropDelegate {
  func collectionView(_ collectionView: UICollectionView, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: UIImage.self)
  }

  func collectionView(
    _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destination: IndexPath?
  ) -> UICollectionViewDropProposal {
    UICollectionViewDropProposal(
      operation: session.localDragSession == nil ? .copy : .move, intent: .insertAtDestinationIndexPath)
  }

  // One photo that has changed places is committed by the data source, and does not come here.
  func collectionView(
    _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
  ) {
    let album: Int = library.shown
    let destination: IndexPath =
      coordinator.destinationIndexPath ?? IndexPath(item: library.shownPhotos.count, section: 0)
    library.put(coordinator.session.photos, into: album, at: destination.item)
    for item in coordinator.session.items
    where item.localObject == nil && item.itemProvider.canLoadObject(ofClass: UIImage.self) {
      let placeholder = UICollectionViewDropPlaceholder(
        insertionIndexPath: destination, reuseIdentifier: "loading")
      placeholder.cellUpdateHandler = { ($0 as? PhotoCell)?.show(nil) }
      let context: any UICollectionViewDropPlaceholderContext = coordinator.drop(item, to: placeholder)
      item.itemProvider.loadPhoto { [library] photo in
        guard let photo else {
          _ = context.deletePlaceholder()
          return
        }
        let wasShown: Bool = context.commitInsertion { library.put([photo], into: album, at: $0.item) }
        if !wasShown { library.put([photo], into: album) }
      }
    }
  }
}
