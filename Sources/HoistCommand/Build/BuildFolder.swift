import Foundation

/// The cache of one target. It is locked while the command builds, so that two runs cannot mix their files.
final class BuildFolder {
  static let cache: URL = .userFolder("XDG_CACHE_HOME", or: ".cache").appending(path: "hoist")

  let url: URL
  private let lock: Int32

  /// Each `variant`, such as one screen, has a folder of its own.
  init(for target: AppTarget, kit: Kit, variant: [String]) throws {
    // FNV-1a, since Swift's own hashes differ from run to run.
    let identity: String = ([target.project.url.path, target.name, kit.folder.path] + variant).joined(separator: "\n")
    let hash: UInt64 = identity.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    url = Self.cache.appending(path: "apps/\(target.moduleName)-\(String(hash, radix: 16))")
    do {
      try url.makeFolder()
    } catch {
      throw Failure("The cache at \(url.path) cannot be written. Set XDG_CACHE_HOME to a folder that can.")
    }
    lock = open(url.appending(path: "lock").path, O_CREAT | O_RDWR | O_CLOEXEC, 0o600)
    flock(lock, LOCK_EX)
  }

  deinit { unlock() }

  func unlock() { flock(lock, LOCK_UN) }

  subscript(name: String) -> URL { url.appending(path: name) }

  /// Runs `work`, unless it has already made `output` from the same files and settings.
  func make(_ output: URL, from files: [URL], settings: [String] = [], _ work: () throws -> Void) throws {
    let record: URL = self["\(output.lastPathComponent).inputs"]
    let inputs: String = (["version 1"] + settings + files.map(\.stamp)).joined(separator: "\n")
    guard !output.exists || (try? String(contentsOf: record, encoding: .utf8)) != inputs else { return }
    try? FileManager.default.removeItem(at: record)
    try work()
    try inputs.write(to: record, atomically: true, encoding: .utf8)
  }
}
