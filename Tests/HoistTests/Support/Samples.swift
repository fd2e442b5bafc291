import UIKit

/// A provider that promises text and then fails.
func failingProvider() -> NSItemProvider {
  let provider = NSItemProvider()
  provider.registerDataRepresentation(forTypeIdentifier: "public.utf8-plain-text", visibility: .all) { done in
    done(nil, CocoaError(.fileReadUnknown))
    return nil
  }
  return provider
}

/// The start of a PNG file, which is all that a headless stage reads.
func png(width: UInt8, height: UInt8) -> Data {
  Data([0x89] + "PNG\r\n\u{1A}\n\0\0\0\rIHDR".utf8 + [0, 0, 0, width, 0, 0, 0, height] as [UInt8])
}
