import UIKit

/// A grid of dishes. Rest one on the Plan tab to carry it there.
final class RecipesViewController: UICollectionViewController, UICollectionViewDragDelegate {
  private let dishes: [(name: String, minutes: Int)] = [
    ("Omelette", 10), ("Stir-fry", 20), ("Gnocchi", 30), ("Curry", 40), ("Paella", 50), ("Goulash", 60),
  ]

  override func viewDidLoad() {
    super.viewDidLoad()
    collectionView.register(UINib(nibName: "DishCell", bundle: nil), forCellWithReuseIdentifier: "Dish")
  }

  override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    dishes.count
  }

  override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let cell: UICollectionViewCell = collectionView.dequeueReusableCell(withReuseIdentifier: "Dish", for: indexPath)
    (cell as? DishCell)?.show(dishes[indexPath.item].name, minutes: dishes[indexPath.item].minutes)
    return cell
  }

  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: dishes[indexPath.item].name as NSString))]
  }
}

final class DishCell: UICollectionViewCell {
  @IBOutlet private weak var nameLabel: UILabel!
  @IBOutlet private weak var dial: DialView!

  func show(_ name: String, minutes: Int) { (nameLabel.text, dial.minutes) = (name, minutes) }
}

/// Shows the time that a dish takes as a share of an hour.
final class DialView: UIView {
  var minutes: Int = 0 { didSet { setNeedsDisplay() } }

  override func draw(_ rect: CGRect) {
    UIColor.systemFill.setFill()
    UIBezierPath(ovalIn: bounds).fill()
    let middle = CGPoint(x: bounds.midX, y: bounds.midY)
    let wedge = UIBezierPath(
      arcCenter: middle, radius: bounds.width / 2, startAngle: -.pi / 2, endAngle: .pi * (CGFloat(minutes) / 30 - 0.5),
      clockwise: true)
    wedge.addLine(to: middle)
    UIColor.systemOrange.setFill()
    wedge.fill()
  }
}
