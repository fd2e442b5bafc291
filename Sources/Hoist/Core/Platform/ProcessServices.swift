/// The services that are the same for every scene of a process.
package enum ProcessServices {
  @MainActor package static var textMeasurer: any TextMeasurer = FixedTextMeasurer()

  private static let storedImageCodec: Locked<any ImageCodec> = Locked(HeaderImageCodec())

  package static var imageCodec: any ImageCodec {
    get { storedImageCodec.value }
    set { storedImageCodec.exchange(newValue) }
  }
}
