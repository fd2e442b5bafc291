/// A target that may take a drop as a whole, with no gap or entry to show for it.
@MainActor protocol WholeDropTarget: DropTarget {
  /// Whether it should light up, given that it would take the drop.
  var lightsUp: Bool { get }
}

// These are read once a frame, and so cost a move of the pointer nothing.
extension DragEngine {
  var dragCursor: (UIWindow?, PointerCursor)? {
    guard let drag = current, !drag.isWithDesktop, drag.keyboard == nil else { return nil }
    switch drag.operation {
    case .copy: return (drag.window, .copy)
    case .move: return (drag.window, .move)
    case .forbidden: return (drag.window, .noDrop)
    case .cancel: return (drag.window, .grabbing)
    }
  }

  var litView: UIView? {
    guard let drag = current, drag.operation.isAccepted, (drag.target as? any WholeDropTarget)?.lightsUp == true else {
      return nil
    }
    return drag.targetView
  }

  /// What a drop would do now. A target that has changed under a resting pointer is asked again first.
  package func currentOperation() -> UIDropOperation {
    if current?.isAnswerStale == true { refresh() }
    return current?.operation ?? .cancel
  }
}
