import HoistTesting
import Testing
import UIKit

/// Implements only the methods that are required, for both kinds of list.
@MainActor
private class Bare: NSObject, UITableViewDataSource, UITableViewDragDelegate, UITableViewDropDelegate,
  UICollectionViewDataSource, UICollectionViewDragDelegate, UICollectionViewDropDelegate
{
  var sessions: [any UIDropSession] = []
  var sizes: [CGSize] = []

  func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { 4 }
  func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
  func tableView(_ view: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem] {
    [ListScreen.item("A")]
  }
  func tableView(_ view: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    sessions.append(coordinator.session)
    sizes += coordinator.items.map(\.previewSize)
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 4 }
  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
  }
  func collectionView(_ view: UICollectionView, itemsForBeginning session: UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    [ListScreen.item("A")]
  }
  func collectionView(_ view: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {
    sessions.append(coordinator.session)
    sizes += coordinator.items.map(\.previewSize)
  }
}

@MainActor private final class Steering: NSObject, UICollectionViewDelegate {
  var questions: [[IndexPath]] = []

  func collectionView(
    _ view: UICollectionView, targetIndexPathForMoveFromItemAt path: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath { path }
  func collectionView(
    _ view: UICollectionView, targetIndexPathForMoveOfItemFromOriginalIndexPath original: IndexPath,
    atCurrentIndexPath current: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath {
    questions.append([original, current, proposed])
    return proposed
  }
}

@MainActor @Suite struct DefaultsTests {
  @Test("D13, C1, W2, Z8: what the methods that an app leaves out mean", arguments: ListKind.allCases)
  func unimplemented(kind: ListKind) async throws {
    let (screen, bare) = (ListScreen(kind), Bare())
    if let view = screen.table { (view.dataSource, view.dragDelegate, view.dropDelegate) = (bare, bare, bare) }
    if let view = screen.collection { (view.dataSource, view.dragDelegate, view.dropDelegate) = (bare, bare, bare) }
    let drag = try screen.lift([0, 0], to: screen.on([0, 2]))
    try drag.add(at: [0, 3], in: screen.list)
    await drag.drop()
    let session = try #require(bare.sessions.first)
    #expect(session.allowsMoveOperation && !session.isRestrictedToDraggingApplication)
    #expect(bare.sizes == [CGSize(width: 480, height: 44)])
  }

  @Test("C6: the target method with three paths is preferred")
  func threePaths() async throws {
    let (screen, steering) = (ListScreen(.collection), Steering())
    screen.collection.delegate = steering
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(
      steering.questions == [[[0, 0], [0, 0], [0, 1]], [[0, 0], [0, 1], [0, 2]]] && screen.shown == "BCAD")
  }
}
