/// Tells whether a subclass overrides one `open` method, by looking at that method's slot in the class's vtable.
struct OverrideProbe {
  private let slot: Int?
  private let inherited: UInt?

  /// `plain` and `overriding` are subclasses of `base` that differ only in that one overrides the method.
  init(base: AnyClass, plain: AnyClass, overriding: AnyClass) {
    let (base, plain, overriding) = (ClassMetadata(base), ClassMetadata(plain), ClassMetadata(overriding))
    slot = base.members.first { plain[$0] == base[$0] && overriding[$0] != base[$0] }
    inherited = slot.flatMap { base[$0] }
  }

  /// A probe for the same method in the subclasses of `base`, which has an override of its own.
  init(_ probe: OverrideProbe, below base: AnyClass) {
    (slot, inherited) = (probe.slot, probe.slot.flatMap { ClassMetadata(base)[$0] })
  }

  /// True as well if the slot was not found, which errs toward calling the method.
  func isOverridden(by object: AnyObject) -> Bool {
    slot.map { ClassMetadata(type(of: object))[$0] != inherited } ?? true
  }
}

/// A class's metadata, as Swift lays it out where there is no Objective-C.
private struct ClassMetadata {
  /// Its kind, its superclass, three words of flags and sizes, its descriptor and the destroyer of its properties.
  private static let headerLength: Int = 7
  /// Far more than any class has. A size past it means that the layout has changed.
  private static let mostWords: Int = 1 << 14

  private let words: UnsafePointer<UInt>
  /// The indices of the words after the header, which hold methods and offsets of properties. It is empty unless the
  /// header is as expected, so a changed layout leads to no read past the header's fifth word.
  let members: Range<Int>

  init(_ type: AnyClass) {
    words = unsafeBitCast(type, to: UnsafePointer<UInt>.self)
    let (size, start): (UInt, UInt) = (words[4] & 0xFFFF_FFFF, words[4] >> 32)
    let count: Int = (Int(size) - Int(start)) / MemoryLayout<UInt>.size
    let superclass: UInt = _getSuperclass(type).map { UInt(bitPattern: ObjectIdentifier($0)) } ?? 0
    let isAsExpected: Bool =
      words[0] == 0 && words[1] == superclass && (1...64).contains(start) && start.isMultiple(of: 8)
      && size.isMultiple(of: 8) && (Self.headerLength...Self.mostWords).contains(count)
    members = Self.headerLength..<(isAsExpected ? count : Self.headerLength)
  }

  subscript(index: Int) -> UInt? { members.contains(index) ? words[index] : nil }
}
