import CGTK

/// The little of Xlib that the workarounds need. It is found at run time, so that a GTK without X11 will do.
@MainActor final class Xlib {
  typealias Window = UInt
  typealias Atom = UInt

  /// An `XEvent`. The members that matter here each take one machine word.
  struct Event {
    static let wordCount: Int = 24
    static let propertyNotify: Int32 = 28
    static let selectionNotify: Int32 = 31
    static let clientMessage: Int32 = 33
    static let generic: Int32 = 35
    static let inputKeyPress: Int32 = 2
    static let inputMotion: Int32 = 6
    static let inputLeave: Int32 = 8

    fileprivate let words: UnsafePointer<UInt>

    var type: Int32 { UnsafeRawPointer(words).load(as: Int32.self) }
    var window: Window { words[4] }
    /// The type of a client message, or the property that changed.
    var atom: Atom { words[5] }
    var isNewPropertyValue: Bool { UnsafeRawPointer(words + 7).load(as: Int32.self) == 0 }
    /// Where the owner of a selection has put its answer, or zero if it refuses.
    var selectionProperty: Atom { words[7] }
    func messageWord(_ index: Int) -> UInt { words[7 + index] }

    /// The type of an XInput 2 event.
    var inputType: Int32? {
      type == Self.generic ? UnsafeRawPointer(words + 4).load(fromByteOffset: 4, as: Int32.self) : nil
    }

    var pressedKeyCode: guint? {
      inputType == Self.inputKeyPress ? deviceEvent?.load(fromByteOffset: Self.cookieSize + 8, as: guint.self) : nil
    }

    /// The modifiers in effect at a motion of the pointer, which can be changed before GDK reads them.
    var motionModifiers: UnsafeMutablePointer<guint>? {
      inputType == Self.inputMotion ? deviceEvent?.advanced(by: 180).assumingMemoryBound(to: guint.self) : nil
    }

    /// After four words come two numbers and a word, in the cookie and in its data alike.
    private static let cookieSize: Int = 5 * MemoryLayout<UInt>.size + 8

    private var deviceEvent: UnsafeMutableRawPointer? {
      UnsafeRawPointer(words).load(fromByteOffset: Self.cookieSize, as: UnsafeMutableRawPointer?.self)
    }
  }

  private typealias Display = OpaquePointer
  private typealias Word = UnsafeMutablePointer<UInt>
  private typealias Number = UnsafeMutablePointer<Int32>
  private typealias Buffer = UnsafeMutablePointer<UnsafeMutableRawPointer?>

  /// Nil unless the display is an X11 one.
  static let shared: Xlib? = Xlib(Desktop.shared.display)

  private let gdkDisplay: OpaquePointer
  private let display: Display
  /// When the latest drop from another program happened, by the server's clock.
  private(set) var lastDropTime: UInt = 0
  /// The window behind the latest drag that came in.
  private(set) var lastDragSource: Window = 0
  private var dropWatcher: Connection?

  private init?(_ gdkDisplay: OpaquePointer) {
    let type: GType = g_type_from_name("GdkX11Display")
    let get: (@convention(c) (OpaquePointer) -> Display)? = optionalFunction("gdk_x11_display_get_xdisplay")
    guard type != 0, gdkDisplay.isInstance(of: type), let get else { return nil }
    self.gdkDisplay = gdkDisplay
    display = get(gdkDisplay)
    let (enter, drop): (Atom, Atom) = (atom("XdndEnter"), atom("XdndDrop"))
    dropWatcher = watchEvents { [unowned self] event in
      guard event.type == Event.clientMessage else { return }
      if event.atom == enter { lastDragSource = event.messageWord(0) }
      if event.atom == drop { lastDropTime = event.messageWord(2) & 0xFFFF_FFFF }
    }
  }

  var root: Window {
    let get: (@convention(c) (Display) -> Window)? = optionalFunction("XDefaultRootWindow")
    return get?(display) ?? 0
  }

  func watchEvents(_ handler: @escaping @MainActor (Event) -> Void) -> Connection {
    filterEvents {
      handler($0)
      return false
    }
  }

  /// An event for which `isHandled` says true does not reach GDK.
  func filterEvents(_ isHandled: @escaping @MainActor (Event) -> Bool) -> Connection {
    Connection(to: "xevent", of: gdkDisplay) { emission in
      if let event = emission.pointer(1) { emission.answer(isHandled(Event(words: UnsafePointer(event)))) }
    }
  }

  func window(of surface: OpaquePointer) -> Window {
    let get: (@convention(c) (OpaquePointer) -> Window)? = optionalFunction("gdk_x11_surface_get_xid")
    return get?(surface) ?? 0
  }

  func atom(_ name: String) -> Atom {
    let get: (@convention(c) (OpaquePointer, UnsafePointer<CChar>) -> Atom)? = optionalFunction(
      "gdk_x11_get_xatom_by_name_for_display")
    return get?(gdkDisplay, name) ?? 0
  }

  /// A window that is never shown, and reports changes to its properties.
  func makeMailbox(in parent: Window) -> Window {
    let create: (@convention(c) (Display, Window, Int32, Int32, UInt32, UInt32, UInt32, UInt, UInt) -> Window)? =
      optionalFunction("XCreateSimpleWindow")
    let select: (@convention(c) (Display, Window, Int) -> Int32)? = optionalFunction("XSelectInput")
    return ignoringErrors {
      let window: Window = create?(display, parent, 0, 0, 1, 1, 0, 0, 0) ?? 0
      let propertyChangeMask: Int = 1 << 22
      _ = select?(display, window, propertyChangeMask)
      return window
    }
  }

  func destroy(_ window: Window) {
    let destroy: (@convention(c) (Display, Window) -> Int32)? = optionalFunction("XDestroyWindow")
    _ = ignoringErrors { destroy?(display, window) }
  }

  func owner(of selection: Atom) -> Window {
    let get: (@convention(c) (Display, Atom) -> Window)? = optionalFunction("XGetSelectionOwner")
    return get?(display, selection) ?? 0
  }

  func convert(_ selection: Atom, to target: Atom, into property: Atom, of window: Window, time: UInt) {
    let convert: (@convention(c) (Display, Atom, Atom, Atom, Window, UInt) -> Int32)? = optionalFunction(
      "XConvertSelection")
    _ = ignoringErrors { convert?(display, selection, target, property, window, time) }
  }

  /// Takes the answer to a conversion out of the queue, if it has come, and gives the property that it names.
  func takeSelectionAnswer(for window: Window) -> Atom? {
    let take: (@convention(c) (Display, Window, Int32, Word) -> Int32)? = optionalFunction("XCheckTypedWindowEvent")
    return withUnsafeTemporaryAllocation(of: UInt.self, capacity: Event.wordCount) { buffer in
      guard let words = buffer.baseAddress, take?(display, window, Event.selectionNotify, words) == 1 else {
        return nil
      }
      return Event(words: words).selectionProperty
    }
  }

  /// Reads up to `limit` bytes of a property from `offset`, both multiples of four. It is deleted only after its last.
  func read(_ property: Atom, of window: Window, from offset: Int = 0, limit: Int, deleting: Bool) -> (
    type: Atom, data: Data, isLast: Bool
  )? {
    let get:
      (@convention(c) (Display, Window, Atom, Int, Int, Int32, Atom, Word, Number, Word, Word, Buffer) -> Int32)? =
        optionalFunction("XGetWindowProperty")
    var (type, count, remaining): (Atom, UInt, UInt) = (0, 0, 0)
    var bits: Int32 = 0
    var buffer: UnsafeMutableRawPointer?
    let status: Int32? = ignoringErrors {
      get?(
        display, window, property, offset / 4, limit / 4, gboolean(deleting), 0, &type, &bits, &count, &remaining,
        &buffer)
    }
    guard status == 0, type != 0, let buffer else { return nil }
    defer { free(buffer) }
    guard bits == 32 else { return (type, Data(bytes: buffer, count: Int(count) * Int(bits) / 8), remaining == 0) }
    // Xlib widens 32-bit items to machine words.
    let items: [UInt32] = (0..<Int(count)).map {
      UInt32(truncatingIfNeeded: buffer.assumingMemoryBound(to: UInt.self)[$0])
    }
    return (type, items.withUnsafeBytes { Data($0) }, remaining == 0)
  }

  func write(_ bytes: [UInt8], ofType type: String, to property: String, of window: Window) {
    let change: (@convention(c) (Display, Window, Atom, Atom, Int32, Int32, UnsafePointer<UInt8>, Int32) -> Int32)? =
      optionalFunction("XChangeProperty")
    _ = ignoringErrors { change?(display, window, atom(property), atom(type), 8, 0, bytes, Int32(bytes.count)) }
  }

  func send(_ message: String, _ items: [UInt], to window: Window) {
    let send: (@convention(c) (Display, Window, Int32, Int, UnsafePointer<UInt>) -> Int32)? = optionalFunction(
      "XSendEvent")
    var words: [UInt] = [UInt(Event.clientMessage), 0, 0, 0, window, atom(message), 32] + items
    words += Array(repeating: 0, count: Event.wordCount - words.count)
    _ = ignoringErrors { send?(display, window, 0, 0, words) }
  }

  /// Nil if the window is gone.
  func parent(of window: Window) -> Window? {
    let query: (@convention(c) (Display, Window, Word, Word, Buffer, Number) -> Int32)? = optionalFunction("XQueryTree")
    var (root, parent): (Window, Window) = (0, 0)
    var count: Int32 = 0
    var children: UnsafeMutableRawPointer?
    defer { free(children) }
    return ignoringErrors { query?(display, window, &root, &parent, &children, &count) } == 1 ? parent : nil
  }

  /// The child of the root window that the pointer is over, or zero.
  var topWindowUnderPointer: Window {
    let query: (@convention(c) (Display, Window, Word, Word, Number, Number, Number, Number, Number) -> Int32)? =
      optionalFunction("XQueryPointer")
    var (pointerRoot, child): (Window, Window) = (0, 0)
    let unused: Number = .allocate(capacity: 1)
    defer { unused.deallocate() }
    _ = query?(display, root, &pointerRoot, &child, unused, unused, unused, unused, unused)
    return child
  }

  /// Any window may be gone by the time that a request arrives, and GDK would end the process over that.
  private func ignoringErrors<Result>(_ body: () -> Result) -> Result {
    let push: (@convention(c) (OpaquePointer) -> Void)? = optionalFunction("gdk_x11_display_error_trap_push")
    let pop: (@convention(c) (OpaquePointer) -> Void)? = optionalFunction("gdk_x11_display_error_trap_pop_ignored")
    push?(gdkDisplay)
    defer {
      pop?(gdkDisplay)
      gdk_display_flush(gdkDisplay)
    }
    return body()
  }
}
