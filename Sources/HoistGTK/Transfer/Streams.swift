import CGTK

/// Takes each chunk of a transfer in turn.
typealias ChunkReceiver = @Sendable (Data) async throws -> Void

extension Owned<UnsafeMutablePointer<GInputStream>> {
  /// Reads to the end without blocking, and no faster than `receive` takes the chunks.
  @MainActor func readAll(into receive: ChunkReceiver) async throws {
    while true {
      try Task.checkCancellation()
      let chunk: Data = try await callAsync(startChunk, finish: finishChunk)
      if chunk.isEmpty { return }
      try await receive(chunk)
    }
  }

  /// Reads to the end, and blocks meanwhile.
  @MainActor func readAll(in context: PrivateContext) throws -> Data {
    var all = Data()
    while case let chunk = try context.call(startChunk, finish: finishChunk), !chunk.isEmpty {
      all.append(chunk)
      try TransferLimits.current.checkBytes(all.count)
    }
    return all
  }

  private func startChunk(
    _ cancellable: UnsafeMutablePointer<GCancellable>, _ done: GAsyncReadyCallback, _ data: gpointer
  ) {
    g_input_stream_read_bytes_async(pointer, 256 << 10, G_PRIORITY_DEFAULT, cancellable, done, data)
  }

  private func finishChunk(_ result: OpaquePointer, _ error: ErrorSlot) -> Data? {
    g_input_stream_read_bytes_finish(pointer, result, error).map(Data.init(consuming:))
  }
}

extension Owned<UnsafeMutablePointer<GOutputStream>> {
  /// Writes all of `chunk` without blocking.
  @MainActor func write(_ chunk: Data) async throws {
    let bytes: OpaquePointer = chunk.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
    defer { g_bytes_unref(bytes) }
    try await callAsync {
      g_output_stream_write_all_async(
        pointer, g_bytes_get_data(bytes, nil), g_bytes_get_size(bytes), G_PRIORITY_DEFAULT, $0, $1, $2)
    } finish: {
      g_output_stream_write_all_finish(pointer, $0, nil, $1) != 0 ? () : nil
    }
  }
}

extension Data {
  /// Copies a `GBytes`, and gives up the caller's reference to it.
  fileprivate init(consuming bytes: OpaquePointer) {
    self = g_bytes_get_data(bytes, nil).map { Data(bytes: $0, count: Int(g_bytes_get_size(bytes))) } ?? Data()
    g_bytes_unref(bytes)
  }
}
