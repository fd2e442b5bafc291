import HoistGTK

/// A label that can be dragged, and says how each drag ended.
final class PlainSource: UIViewController, UIDragInteractionDelegate {
  override func loadView() {
    let label = UILabel()
    label.text = "Source"
    label.isUserInteractionEnabled = true
    label.addInteraction(UIDragInteraction(delegate: self))
    (view, title) = (label, "Plain")
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: "Source"))]
  }

  func dragInteraction(_ interaction: UIDragInteraction, session: UIDragSession, didEndWith operation: UIDropOperation)
  {
    say("ended", operation)
  }
}
