/// The first stored property of a class whose instances may be the values of text attributes.
///
/// Core Foundation compares those values as if they were its own objects: it takes bits 8 to 17 of the first stored word
/// for a type id, and halts if that is zero in both. Under any other id it sees a foreign class, and calls `isEqual`.
package struct TypeIDWord: Sendable {
  private let bits: UInt = 0x3FF << 8

  package init() {}
}
