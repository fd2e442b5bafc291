// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What Apple's platforms have, outside UIKit, that list libraries use and Linux lacks.

/// Whether two classes are the same one.
@_disfavoredOverload public func === (left: AnyClass?, right: AnyClass) -> Bool { left == right }

extension Progress {
  /// Creates a progress with no work yet.
  public convenience init(_: Void = ()) { self.init(totalUnitCount: 0) }
}

private let atomicsLock: NSLock = NSLock()

/// Adds one to a number that several threads use, and gives the result.
@discardableResult public func OSAtomicIncrement32(_ value: UnsafeMutablePointer<Int32>) -> Int32 { add(1, to: value) }
/// Takes one from a number that several threads use, and gives the result.
@discardableResult public func OSAtomicDecrement32(_ value: UnsafeMutablePointer<Int32>) -> Int32 { add(-1, to: value) }

private func add(_ amount: Int32, to value: UnsafeMutablePointer<Int32>) -> Int32 {
  atomicsLock.withLock {
    value.pointee &+= amount
    return value.pointee
  }
}
