import CGTK

/// Reads an X11 selection, as the ICCCM lays down, in place of GDK's reader. That one has four faults:
///
/// - It stamps its request with `CurrentTime`. Qt refuses that for a drop, and GDK does not notice the refusal.
/// - It cannot be cancelled, and a request that was never answered swallows the answer to the next one like it.
/// - It takes a large transfer as fast as it comes, wanted or not, so memory is unbounded.
/// - It waits for ever for a program that has died.
@MainActor struct SelectionReader {
  private enum Notice {
    case answer(property: Xlib.Atom)
    case newValue(property: Xlib.Atom)
    case checkOwner
  }

  private static let chunkSize: Int = 1 << 20

  let xlib: Xlib
  private let selection: Xlib.Atom
  private let owner: Xlib.Window
  /// The time of the event that brought the selection, or zero for now.
  var time: UInt = 0
  /// The window on whose behalf to ask. Until it has dropped, Qt answers only to the one under its drag.
  var requester: Xlib.Window?

  /// A reader for what the selection holds at this moment. Nil unless the display is an X11 one.
  init?(_ selection: String) {
    guard let xlib = Xlib.shared else { return nil }
    self.xlib = xlib
    self.selection = xlib.atom(selection)
    owner = xlib.owner(of: self.selection)
  }

  func read(_ type: String, into receive: ChunkReceiver) async throws {
    let mailbox: Xlib.Window = try request(type)
    let (notices, post): (AsyncStream<Notice>, AsyncStream<Notice>.Continuation) = AsyncStream.makeStream()
    let watcher: Connection = xlib.watchEvents { event in
      guard event.window == mailbox else { return }
      if event.type == Xlib.Event.selectionNotify { post.yield(.answer(property: event.selectionProperty)) }
      if event.type == Xlib.Event.propertyNotify, event.isNewPropertyValue {
        post.yield(.newValue(property: event.atom))
      }
    }
    var check: Timeout?
    defer { withExtendedLifetime((watcher, check)) { xlib.destroy(mailbox) } }
    post.yield(.checkOwner)
    var increments: Xlib.Atom?
    var isOwnerGone: Bool = false
    for await notice in notices {
      switch notice {
      case .answer(let property) where increments == nil:
        guard property != 0 else { throw Self.refusal(of: type) }
        guard try await forward(property, of: mailbox, to: receive) == nil else { return }
        increments = property
      case .newValue(let property) where property == increments:
        if try await forward(property, of: mailbox, to: receive) == 0 { return }
      case .checkOwner:
        // A program may send its last bytes and quit at once, so it is given up on only at the next check.
        if isOwnerGone { throw Self.gone }
        isOwnerGone = xlib.parent(of: owner) == nil
        check = Timeout(after: 0.25) { post.yield(.checkOwner) }
      case .answer, .newValue: break
      }
    }
    throw CancellationError()
  }

  /// Reads while the main thread waits, and leaves every other event in the queue.
  func read(_ type: String, during wait: BlockingWait) throws -> Data {
    let mailbox: Xlib.Window = try request(type)
    defer { xlib.destroy(mailbox) }
    func poll<Value>(_ probe: () -> Value?) throws -> Value {
      while true {
        if let value: Value = probe() { return value }
        try wait.check()
        usleep(500)
      }
    }
    let property: Xlib.Atom = try poll { xlib.takeSelectionAnswer(for: mailbox) }
    guard property != 0 else { throw Self.refusal(of: type) }
    var (all, isIncremental): (Data, Bool) = (Data(), false)
    while true {
      let piece = try poll { xlib.read(property, of: mailbox, limit: Int(Int32.max), deleting: true) }
      if piece.type == xlib.atom("INCR") {
        isIncremental = true
        continue
      }
      all.append(piece.data)
      try TransferLimits.current.checkBytes(all.count)
      if !isIncremental || piece.data.isEmpty { return all }
    }
  }

  /// Asks the owner for a type, and returns the window that its answer goes to.
  private func request(_ type: String) throws -> Xlib.Window {
    guard owner != 0, xlib.owner(of: selection) == owner else { throw Self.gone }
    let mailbox: Xlib.Window = xlib.makeMailbox(in: requester ?? xlib.root)
    xlib.convert(selection, to: xlib.atom(type), into: xlib.atom("HOIST_SELECTION"), of: mailbox, time: time)
    return mailbox
  }

  private static func refusal(of type: String) -> NSError {
    .itemUnavailable("The other program refused to send \(type).")
  }

  private static var gone: NSError { .itemUnavailable("The other program has gone, or no longer offers the data.") }

  /// Passes a property on and counts its bytes. Nil means that it only announces a transfer in increments.
  private func forward(_ property: Xlib.Atom, of mailbox: Xlib.Window, to receive: ChunkReceiver) async throws -> Int? {
    var count: Int = 0
    while let piece = xlib.read(property, of: mailbox, from: count, limit: Self.chunkSize, deleting: true) {
      if piece.type == xlib.atom("INCR") { return nil }
      count += piece.data.count
      if !piece.data.isEmpty { try await receive(piece.data) }
      if piece.isLast { return count }
    }
    throw Self.gone
  }
}
