import HoistTesting
import Testing
import UIKit

/// What UIKit lets an app override can be overridden here, and Hoist's own calls go through the override.
@MainActor struct OverridingTests {
  private final class Spy: UIView {
    var calls: [String] = []
    override var traitCollection: UITraitCollection { UITraitCollection(userInterfaceStyle: .dark) }
    override func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { CGPoint(x: point.x + 1, y: point.y) }

    override func insertSubview(_ view: UIView, at index: Int) {
      calls.append("insert")
      super.insertSubview(view, at: index)
    }

    override func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
      calls.append("recognizer")
      super.addGestureRecognizer(recognizer)
    }
  }

  private final class Grid: UICollectionView {
    override func indexPathForItem(at point: CGPoint) -> IndexPath? { [4, 2] }

    override func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
      -> UICollectionViewCell
    {
      register(UICollectionViewListCell.self, forCellWithReuseIdentifier: identifier)
      return super.dequeueReusableCell(withReuseIdentifier: identifier, for: indexPath)
    }
  }

  private final class Refusing: NSItemProvider, @unchecked Sendable {
    override func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool { false }
  }

  @Test func aViewsOverridesAreCalled() {
    let spy = Spy()
    let view: UIView = spy
    view.insertSubview(UIView(), at: 0)
    view.gestureRecognizers = [UITapGestureRecognizer()]
    #expect(spy.calls == ["insert", "recognizer"])
    #expect(view.traitCollection.userInterfaceStyle == .dark)
    #expect(UIView().convert(CGPoint.zero, from: view) == CGPoint(x: 1, y: 0))
  }

  @Test func aListsOverridesAreCalled() {
    let grid: UICollectionView = Grid(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    #expect(grid.indexPathForItem(at: .zero) == [4, 2])
    #expect(grid.dequeueReusableCell(withReuseIdentifier: "cell", for: [0, 0]) is UICollectionViewListCell)
  }

  @Test func aProvidersSwiftFormsGoThroughItsOverrides() {
    #expect(NSItemProvider(object: "text" as NSString).canLoadObject(ofClass: String.self))
    #expect(!Refusing(object: "text" as NSString).canLoadObject(ofClass: String.self))
  }
}
