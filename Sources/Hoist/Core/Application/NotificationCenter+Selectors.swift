/// One observer's wish to have a method called for a notification.
private final class SelectorObservation: @unchecked Sendable {
  static let all: Locked<[SelectorObservation]> = Locked([])
  /// Tells the main queue from others. Under Swift Testing it is not on the main thread.
  private static let mainQueueMark: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  private struct Parcel: @unchecked Sendable { let notification: Notification }

  weak var observer: AnyObject?
  let center: NotificationCenter
  let name: Notification.Name?
  let sender: ObjectIdentifier?
  private var token: Any?

  init(_ observer: AnyObject, _ selector: Selector, center: NotificationCenter, name: Notification.Name?, object: Any?)
  {
    (self.observer, self.center, self.name) = (observer, center, name)
    sender = object.map { ObjectIdentifier($0 as AnyObject) }
    token = center.addObserver(forName: name, object: object, queue: nil) { [weak self] notification in
      let parcel = Parcel(notification: notification)
      let deliver: @MainActor () -> Void = { [weak self] in
        if let observer = self?.observer { selector.send(to: observer, from: parcel.notification) }
      }
      guard Thread.isMainThread || DispatchQueue.getSpecific(key: Self.mainQueueMark) == true else {
        return DispatchQueue.main.async { deliver() }
      }
      MainActor.assumeIsolated(deliver)
    }
  }

  deinit { if let token { center.removeObserver(token) } }
}

extension NotificationCenter {
  /// Calls a method of `observer` for each matching notification, on the main queue, for as long as `observer` lives.
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
    let added = SelectorObservation(
      observer as AnyObject, selector, center: self, name: name, object: object)
    SelectorObservation.all.withLock { $0 = $0.filter { $0.observer != nil } + [added] }
  }

  /// Ends an object's observations of one name or sender. Foundation's own method knows nothing of selectors.
  public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
    removeObserver(observer as Any, name: name, object: object)
    let sender: ObjectIdentifier? = object.map { ObjectIdentifier($0 as AnyObject) }
    SelectorObservation.all.withLock { all in
      all.removeAll {
        $0.observer == nil
          || $0.observer === observer && $0.center === self && (name == nil || name == $0.name)
            && (sender == nil || sender == $0.sender)
      }
    }
  }

  /// Ends all of an object's observations.
  public func removeObserver(_ observer: AnyObject) { removeObserver(observer, name: nil, object: nil) }
}
