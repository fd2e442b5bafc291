import Foundation

/// A file that a load yielded: the source's original, or a copy that goes when this value does.
struct LoadedFile: Sendable {
  let url: URL
  let copy: TemporaryFile?

  /// The file's address, good until the process exits.
  func keep() -> URL { copy?.keep() ?? url }
}

// The forms in which any representation can be had. `name` is what was asked for, for use in messages.
extension NSItemProvider {
  typealias Completion<Value> = @Sendable (Result<Value, any Error>) -> Void

  /// A view of this provider whose loads obey no session.
  var ungated: NSItemProvider { scope == nil ? self : NSItemProvider(viewOf: self, scope: nil) }

  func loadData(_ source: Representation?, named name: String, completion: @escaping Completion<Data>) -> LoadProgress {
    Load(from: self, named: name, completion: completion).start(source, .data) { payload, source, progress in
      try payload.data(as: source.type, progress: progress)
    }
  }

  func loadFile(
    _ source: Representation?, named name: String, inPlace: Bool, completion: @escaping Completion<LoadedFile>
  ) -> LoadProgress {
    Load(from: self, named: name, completion: completion).start(source, .file(suggestedName: suggestedName)) {
      payload, source, progress in
      try self.file(from: payload, of: source, inPlace: inPlace, progress: progress)
    }
  }

  func loadObject(
    readBy reader: any NSItemProviderReading.Type, completion: @escaping Completion<any NSItemProviderReading>
  )
    -> LoadProgress
  {
    let found: (identifier: String, representation: Representation)? = match(for: reader)
    let identifier: String = found?.identifier ?? ""
    let held = Handoff<any NSItemProviderReading.Type>(reader)
    return loadData(found?.representation, named: "\(reader)") { data in
      completion(Result { try held.value.object(withItemProviderData: data.get(), typeIdentifier: identifier) })
    }
  }

  func loadItem(
    _ source: Representation?, named name: String, options: [AnyHashable: Any]?, completion: CompletionHandler?
  ) {
    let load = Load<Handoff<any NSSecureCoding>>(from: self, named: name) {
      completion?($0.value?.value, $0.error)
    }
    load.start(source, .item(options: options)) { payload, source, progress in
      switch payload {
      case .item(let item): Handoff(item)
      case .data(let data): Handoff(data)
      case .file, .opened, .temporary:
        Handoff(try self.file(from: payload, of: source, inPlace: true, progress: progress).keep())
      }
    }
  }

  private func file(from payload: Payload, of source: Representation, inPlace: Bool, progress: Progress) throws
    -> LoadedFile
  {
    if inPlace, source.opensInPlace, let original: URL = payload.sourceURL, original.isLocalFile {
      _ = try original.fileStatus()
      return LoadedFile(url: original, copy: nil)
    }
    let copy: TemporaryFile = try payload.copy(as: source.type, suggestedName: suggestedName, progress: progress)
    return LoadedFile(url: copy.url, copy: copy)
  }
}
