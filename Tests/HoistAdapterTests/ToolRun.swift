import Foundation

/// What the adapter needs to know of a framework: an optional query, and a protocol with an associated type.
private let framework = """
  public protocol Source: AnyObject {
    associatedtype Moved
    func height(of row: Int) -> Int
    func didScroll(_ view: Int)
  }
  extension Source {
    public func height(of row: Int) -> Int { 0 }
    public func didScroll(_ view: Int) {}
  }
  open class Screen { open func load() {} }
  """

/// One run of the plugin's tool. It is run and not imported, since SwiftPM would then link it into the tests twice.
struct ToolRun {
  /// The adapted copies, in which the originals' folder is called `/App`.
  let copies: [String]
  let errors: String
  let status: Int32

  init(
    files: [(name: String, text: String)], list: String? = nil, options: [String] = [],
    encoding: String.Encoding = .utf8
  ) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "adapter-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    func write(_ text: String, to name: String) throws -> String {
      let url = folder.appending(path: name)
      try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try text.write(to: url, atomically: false, encoding: encoding)
      return url.path
    }
    var arguments = options + ["--folder", folder.path, "--framework", try write(framework, to: "framework")]
    if let list { arguments += ["--list", try write(list, to: "iOS.files")] }
    for file in files { arguments += ["--adapt", file.name, try write(file.text, to: file.name) + ".copy"] }

    let (process, pipe) = (Process(), Pipe())
    process.executableURL = Bundle.main.bundleURL.appending(path: "HoistAdapterTool")
    process.arguments = arguments
    process.standardError = pipe
    try process.run()
    func text(_ data: Data?) -> String {
      String(decoding: data ?? Data(), as: UTF8.self).replacing(folder.path, with: "/App")
    }
    errors = text(try pipe.fileHandleForReading.readToEnd())
    process.waitUntilExit()
    status = process.terminationStatus
    copies = files.map { text(FileManager.default.contents(atPath: "\(folder.path)/\($0.name).copy")) }
  }
}
