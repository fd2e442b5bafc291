/// The services that are the same for every scene of a process.
package enum ProcessServices {
  @MainActor package static var textMeasurer: any TextMeasurer = FixedTextMeasurer()

  private static let storedImageCodec: Locked<any ImageCodec> = Locked(HeaderImageCodec())
  private static let storedPainter: Locked<any Painter> = Locked(RecordingPainter())

  package static var painter: any Painter {
    get { storedPainter.value }
    set { storedPainter.exchange(newValue) }
  }

  package static var imageCodec: any ImageCodec {
    get { storedImageCodec.value }
    set { storedImageCodec.exchange(newValue) }
  }
}
