import Testing
import UIKit

@MainActor private final class Observer: NSObject {
  var log: [String] = []

  func noticed(_ notification: Notification) { log.append(notification.name.rawValue) }
}

@MainActor @Suite struct NotificationTests {
  private let observer = Observer()

  @Test func aSelectorObservesUntilItIsRemoved() {
    let center = NotificationCenter()
    let names = ["a", "b"].map { Notification.Name($0) }
    for name in names { center.addObserver(observer, selector: Selector(Observer.noticed), name: name, object: nil) }
    center.removeObserver(observer, name: names[0], object: nil)
    for name in names { center.post(name: name, object: nil) }
    center.removeObserver(observer)
    center.post(name: names[1], object: nil)
    #expect(observer.log == ["b"])
  }
}
