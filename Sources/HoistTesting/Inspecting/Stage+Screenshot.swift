import Hoist
import HoistCore

extension Stage {
  /// The stage's windows as an SVG document, as they will look once their animations are over.
  ///
  /// During a drag it shows the pointer and the preview, and outlines the gap. Write it to a file to look at it.
  public func screenshot() -> String { run { screenPicture }.svg() }

  var screenPicture: ScreenPicture {
    var picture = ScreenPicture()
    let drag: ActiveDrag? = scene.drags.current
    for window in scene.windows {
      var gaps: [CGRect] = []
      window.forEachInTree { view in
        guard let list = view as? ListView, list.presentation.gap != nil, let gap = list.frame(of: .gap) else { return }
        gaps.append(list.convert(gap, to: nil).intersection(list.visibleRectInWindow))
      }
      picture.add(window, gaps: gaps, pointer: drag?.window === window ? drag?.location : nil)
    }
    return picture
  }
}
