import HoistTesting
import Testing

private class Table: UITableViewController {
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell()
  }
}

private class MovingTable: Table {
  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    title = "Moved"
  }
}

private final class InheritingTable<Element>: MovingTable { var elements: [Element] = [] }

private class Grid: UICollectionViewController {
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 2 }
  override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    UICollectionViewCell()
  }
}

private final class MovingGrid: Grid {
  override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    title = "Moved"
  }
}

@MainActor @Suite struct OverrideProbeTests {
  @Test func onlyAControllerThatOverridesTheMoveMethodReorders() {
    let screens: [UIViewController] = [Table(), MovingTable(), InheritingTable<Int>(), Grid(), MovingGrid()]
    let lifts: [Bool] = screens.map { screen in
      let stage = Stage(screen)
      screen.isEditing = true
      return (try? stage.lift(at: [0, 0], in: stage.lists[0])) != nil
    }
    #expect(lifts == [false, true, true, false, true])
  }
}
