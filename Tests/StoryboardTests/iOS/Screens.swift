import UIKit

final class Badge: UIView {
  @IBInspectable var count: Int = 0
  var log: [String] = []

  required init?(coder: NSCoder) {
    super.init(coder: coder)
    log.append("init \(Int(frame.width)) \(count)")
    backgroundColor = .blue
  }

  override func awakeFromNib() { log.append("awake \(count)") }
}

final class Form: UIViewController {
  var log: [String] = []
  @IBOutlet private weak var heading: UILabel! { didSet { log.append("outlet") } }
  @IBOutlet weak var badge: Badge!
  @IBOutlet weak var unused: NSLayoutConstraint?
  @IBOutlet var buttons: [UIButton]!

  override func awakeFromNib() { log.append("awake \(title ?? "") \(heading == nil)") }
  override func viewDidLoad() { log.append("load \(badge.log.count)") }

  @IBAction private func bare() { log.append("bare") }
  @IBAction func press(sender: UIButton) { log.append("press \(sender.currentTitle ?? "")") }
}

extension Form {
  @IBAction private func choose(_ control: UISegmentedControl!) { log.append("choose \(control.selectedSegmentIndex)") }
  @IBAction private func tapped(_ sender: Any) { log.append("tapped") }
}

final class Hub: UIViewController {
  var log: [String] = []

  override func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { identifier != "refused" }
  override func prepare(for segue: UIStoryboardSegue, sender: Any?) { log.append(segue.identifier ?? "") }

  @IBAction func unwind(for segue: UIStoryboardSegue) { log.append("back") }
  @IBSegueAction private func makeLeaf(_ coder: NSCoder) -> Leaf? { Leaf(coder: coder, name: "made") }
}

final class Leaf: UIViewController {
  init?(coder: NSCoder, name: String) {
    super.init(coder: coder)
    title = name
  }

  required init?(coder: NSCoder) { super.init(coder: coder) }
}

final class Slide: UIStoryboardSegue {
  override func perform() {
    destination.title = "slid"
    source.show(destination, sender: nil)
  }
}

final class Tile: UICollectionViewCell {
  @IBOutlet weak var label: UILabel!
}

final class Grid: UICollectionViewController {
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 2 }

  override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: ["old", "new"][path.item], for: path)
  }

  override func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
  ) -> UICollectionReusableView {
    view.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "head", for: path)
  }
}

final class CardViewController: UIViewController {
  @IBOutlet weak var caption: UILabel!
}
