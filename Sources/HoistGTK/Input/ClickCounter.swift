import CGTK

/// Tells double and triple clicks from separate ones, by the desktop's limits of time and distance.
@MainActor struct ClickCounter {
  private var last: (time: UInt32, location: CGPoint, button: PointerEvent.Button)?
  private(set) var count: Int = 1

  mutating func add(_ press: Event, at location: CGPoint) {
    let settings: OpaquePointer = Desktop.shared.settings
    let time: UInt32 = gdk_event_get_time(press.pointer)
    let slop = CGFloat(settings.integerProperty("gtk-double-click-distance"))
    let reach: CGFloat = press.device == .mouse ? slop : max(slop, 3 * PointerRouter.touchSlop)
    if let last, last.button == press.button, last.location.distance(to: location) <= reach,
      Int(time &- last.time) <= settings.integerProperty("gtk-double-click-time")
    {
      count += 1
    } else {
      count = 1
    }
    last = (time, location, press.button)
  }
}
