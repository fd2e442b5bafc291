import Foundation

/// The types this process knows: the built-in table, the app's declarations and, behind them, the desktop's database.
package enum TypeRegistry {
  static let extensionPrefix: String = "dyn.extension."

  private struct State {
    var declarations: [UTType: TypeDeclaration] = [:]
    var byMIMEType: [String: UTType] = [:]
    var byExtension: [String: UTType] = [:]
    var ancestors: [UTType: Set<UTType>] = [:]
    /// Counts changes, so that an answer worked out before one is not cached after it.
    var generation: Int = 0
    var database: (any MIMEDatabase)?

    mutating func add(_ declaration: TypeDeclaration) {
      declarations[declaration.type] = declaration
      for name in declaration.mimeTypes where byMIMEType[name] == nil { byMIMEType[name] = declaration.type }
      for name in declaration.extensions where byExtension[name] == nil { byExtension[name] = declaration.type }
      forgetAnswers()
    }

    mutating func forgetAnswers() {
      ancestors = [:]
      generation += 1
    }
  }

  /// Other programs choose the types that are asked about, so the cache must not grow without end.
  private static let cacheCapacity: Int = 4096
  static let families: [Substring: UTType] = ["text": .text, "image": .image, "audio": .audio, "video": .movie]
  private static let state: Locked<State> = Locked(TypeDeclaration.builtIn.reduce(into: State()) { $0.add($1) })

  /// Makes the desktop's database the source of whatever the table and the app have not declared.
  package static func install(_ database: any MIMEDatabase) {
    state.withLock {
      $0.database = database
      $0.forgetAnswers()
    }
  }

  /// Declares a type, or adds to an earlier declaration by the app. Built-in types stay as they are.
  package static func declare(_ type: UTType, parents: [UTType], mimeTypes: [String], extensions: [String]) {
    guard !TypeDeclaration.builtIn.contains(where: { $0.type == type }) else { return }
    state.withLock { state in
      let old: TypeDeclaration? = state.declarations[type]
      state.add(
        TypeDeclaration(
          type, parents.isEmpty ? old?.parents ?? [.data] : parents,
          mime: mimeTypes.isEmpty ? old?.mimeTypes ?? [] : mimeTypes.map { $0.lowercased() },
          extensions: extensions.isEmpty ? old?.extensions ?? [] : extensions.map { $0.lowercased() }))
    }
  }

  static var declarations: [TypeDeclaration] { Array(state.value.declarations.values) }

  static func iconNames(forMIMEType mimeType: String) -> [String]? {
    state.value.database?.iconNames(forMIMEType: mimeType)
  }

  static func isDeclared(_ type: UTType) -> Bool { state.withLock { $0.declarations[type] != nil } }

  /// The declaration of a declared type, or one made up for a dynamic type.
  static func declaration(of type: UTType) -> TypeDeclaration? {
    let known: State = state.value
    if let declared: TypeDeclaration = known.declarations[type] { return declared }
    if type.key.hasPrefix(extensionPrefix) {
      return TypeDeclaration(type, [.data], extensions: [String(type.key.dropFirst(extensionPrefix.count))])
    }
    guard let mime: String = MIMEType(type.key)?.essence else { return nil }
    var parents: [UTType] = [families[mime.prefix { $0 != "/" }] ?? .data]
    for (name, parent) in known.byMIMEType where name == mime || known.database?.mimeType(mime, isKindOf: name) == true
    {
      parents.append(parent)
    }
    let suffix: String? = known.database?.filenameExtension(forMIMEType: mime)
    return TypeDeclaration(type, parents, mime: [type.identifier], extensions: suffix.map { [$0] } ?? [])
  }

  static func ancestors(of type: UTType) -> Set<UTType> {
    let (cached, generation): (Set<UTType>?, Int) = state.withLock { ($0.ancestors[type], $0.generation) }
    if let cached { return cached }
    var found: Set<UTType> = []
    var unvisited: [UTType] = [type]
    while let next: UTType = unvisited.popLast() {
      unvisited += (declaration(of: next)?.parents ?? []).filter { $0 != type && found.insert($0).inserted }
    }
    state.withLock {
      if $0.ancestors.count >= cacheCapacity { $0.ancestors = [:] }
      if $0.generation == generation { $0.ancestors[type] = found }
    }
    return found
  }

  static func type(for mime: MIMEType) -> UTType {
    if mime.essence == "text/plain", mime.charset == "utf-8" { return .utf8PlainText }
    return state.withLock { $0.byMIMEType[mime.essence] } ?? UTType(unchecked: mime.essence)
  }

  static func type(forExtension filenameExtension: String) -> UTType? {
    guard !filenameExtension.isEmpty else { return nil }
    let known: State = state.value
    if let declared: UTType = known.byExtension[filenameExtension.lowercased()] { return declared }
    return known.database?.mimeType(forFilenameExtension: filenameExtension).flatMap(MIMEType.init).map(type(for:))
  }
}
