import HoistProviders

/// Another program with fixed bytes for each type, which it sends a few at a time.
final class FakePeer: IncomingSource {
  let offeredTypes: [String]
  let reads = Locked<[String]>([])
  private let contents: [String: Data]
  private let portal: [String: [URL]]

  init(_ pairs: KeyValuePairs<String, Data>, portal: [String: [URL]] = [:]) {
    offeredTypes = pairs.map(\.key)
    contents = Dictionary(uniqueKeysWithValues: pairs.map { ($0.key, $0.value) })
    self.portal = portal
  }

  func read(_ type: String, receive: @escaping @Sendable (Data) async throws -> Void) async throws {
    reads.withLock { $0.append(type) }
    let data = contents[type]!
    for start in stride(from: 0, to: data.count, by: 5) { try await receive(data[start...].prefix(5)) }
  }

  func portalFiles(forKey key: String) async throws -> [URL] {
    guard let files = portal[key] else { throw CocoaError(.fileNoSuchFile) }
    return files
  }
}

/// Another program whose every read runs a closure.
struct ScriptedPeer: IncomingSource {
  let offeredTypes: [String]
  var detectsTruncation = true
  let script: @Sendable (String, @escaping @Sendable (Data) async throws -> Void) async throws -> Void

  func read(_ type: String, receive: @escaping @Sendable (Data) async throws -> Void) async throws {
    try await script(type, receive)
  }
}

extension IncomingSource {
  func items(limits: TransferLimits = TransferLimits()) async -> [NSItemProvider] {
    await IncomingTransfer(source: self, limits: limits).providers()
  }
}

extension OutgoingTransfer {
  /// This transfer as another Hoist process meets it.
  var peer: ScriptedPeer {
    ScriptedPeer(offeredTypes: offeredTypes) { type, receive in
      let content = try await self.content(for: type)
      while let chunk = try await content.nextChunk() { try await receive(chunk) }
    }
  }

  var commonTypes: [String] { offeredTypes.filter { !$0.hasPrefix("application/x-hoist-") } }

  func bytes(_ type: String) async throws -> Data {
    let content = try await content(for: type)
    var all = Data()
    while let chunk = try await content.nextChunk() { all.append(chunk) }
    return all
  }

  func text(_ type: String) async throws -> String { String(decoding: try await bytes(type), as: UTF8.self) }
}

extension String {
  var bytes: Data { Data(utf8) }
}
