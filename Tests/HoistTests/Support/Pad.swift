import HoistTesting
import UIKit

/// A plain view that gives and takes text.
@MainActor final class Pad: UIView, UIDragInteractionDelegate, UIDropInteractionDelegate {
  var offered = ["A"]
  var handles = true
  var operation = UIDropOperation.copy
  var received: [String] = []
  var positions: [UIViewAnimatingPosition] = []
  var addedCounts: [Int] = []
  /// Each lift and drop, with how far across the view it was.
  var events: [String] = []
  var onDrop: (any UIDropSession) -> Void = { _ in }

  static func make(_ name: String? = nil, drags: Bool = true, drops: Bool = true) -> Pad {
    let pad = Pad(frame: .zero)
    pad.accessibilityLabel = name
    if drags { pad.addInteraction(UIDragInteraction(delegate: pad)) }
    if drops { pad.addInteraction(UIDropInteraction(delegate: pad)) }
    return pad
  }

  /// A stage with the views one under another, each 400 by 150 points.
  static func stage(_ views: UIView...) -> Stage {
    Stage(showing: views) { CGRect(x: 20, y: 20 + 170 * $0, width: 400, height: 150) }
  }

  static func text(_ text: String) -> NSItemProvider { NSItemProvider(object: text as NSString) }

  private var items: [UIDragItem] { offered.map { UIDragItem(itemProvider: Self.text($0)) } }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    events.append("lift \(Int(session.location(in: self).x))")
    return items
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  ) -> [UIDragItem] { items }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, willAdd items: [UIDragItem],
    for addingInteraction: UIDragInteraction
  ) { addedCounts.append(items.count) }

  func dragInteraction(
    _ interaction: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating, session: any UIDragSession
  ) {
    animator.addAnimations { self.alpha = 0.5 }
    animator.addCompletion { self.positions.append($0) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool { handles }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal
  { UIDropProposal(operation: operation) }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    events.append("drop \(Int(session.location(in: self).x))")
    onDrop(session)
    session.loadObjects(ofClass: String.self) { self.received += $0 }
  }
}
