import HoistTesting
import Testing
import UIKit

@MainActor @Suite final class DocumentTests {
  private final class Screen: UIViewController, UIDocumentPickerDelegate {
    var answers: [[URL]] = []

    func show(_ picker: UIDocumentPickerViewController) {
      picker.delegate = self
      present(picker, animated: true)
    }

    func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
      #expect(presentedViewController == nil && urls.allSatisfy { $0.startAccessingSecurityScopedResource() })
      answers.append(urls)
    }

    func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController) { answers.append([]) }
  }

  private let folder = FileManager.default.temporaryDirectory.appending(path: "hoist-documents-\(UUID())")
  private let screen = Screen()
  private let stage: Stage

  init() throws {
    stage = Stage(screen)
    try FileManager.default.createDirectory(at: folder.appending(path: "out"), withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  private func file(_ name: String) throws -> URL {
    try Data(name.utf8).write(to: folder.appending(path: name))
    return folder.appending(path: name)
  }

  private func text(_ name: String) -> String? {
    try? String(contentsOf: folder.appending(path: name), encoding: .utf8)
  }

  @Test("N13: a picker gives the files themselves, or copies, or nothing") func opening() async throws {
    let (note, picture) = try (file("a.txt"), file("b.png"))
    screen.show(UIDocumentPickerViewController(forOpeningContentTypes: [.text]))
    await #expect(throws: StageError.self) { try await self.stage.chooseFiles([picture]) }
    await #expect(throws: StageError.self) { try await self.stage.chooseFiles([note, note]) }
    try await stage.chooseFiles([note])
    screen.show(UIDocumentPickerViewController(forOpeningContentTypes: [.folder]))
    try await stage.chooseFiles([])
    #expect(screen.answers == [[note], []])
    screen.show(UIDocumentPickerViewController(documentTypes: ["public.image"], in: .import))
    try await stage.chooseFiles([picture])
    let copy = try #require(screen.answers.last?.first)
    #expect(try copy != picture && copy.lastPathComponent == "b.png" && Data(contentsOf: copy) == Data("b.png".utf8))
  }

  @Test("N13: dismissing a picker closes the chooser") func dismissing() {
    screen.show(UIDocumentPickerViewController(forOpeningContentTypes: [.item]))
    #expect(stage.isChoosingFiles)
    screen.dismiss(animated: false)
    #expect(!stage.isChoosingFiles && screen.answers.isEmpty)
  }

  @Test("N13: one export replaces the file that was named, and several replace nothing", arguments: [false, true])
  func exporting(asCopy: Bool) async throws {
    screen.show(UIDocumentPickerViewController(forExporting: [try file("one")], asCopy: asCopy))
    try await stage.chooseFiles([try file("out/b")])
    screen.show(UIDocumentPickerViewController(forExporting: try [file("a"), file("b")], asCopy: asCopy))
    try await stage.chooseFiles([folder.appending(path: "out")])
    #expect(screen.answers.map { $0.map(\.lastPathComponent) } == [["b"], ["a", "b 2"]])
    #expect(["out/b", "out/a", "out/b 2"].map(text) == ["one", "a", "b"])
    #expect(["one", "a"].map(text) == (asCopy ? ["one", "a"] : [nil, nil]))
  }

  @Test("N13: an export that fails keeps its file, and tells the user") func failing() async throws {
    screen.show(UIDocumentPickerViewController(forExporting: [try file("one")]))
    try await stage.chooseFiles([folder.appending(path: "gone/one")])
    #expect(screen.answers == [[]] && text("one") == "one" && stage.alert?.message?.contains("gone") == true)
  }

  @Test("N14: opening an address or a file answers later, and fails for a file that is not there") func open()
    async throws
  {
    let urls = try [#require(URL(string: "https://example.com/a")), file("a.txt"), folder.appending(path: "none")]
    var answers: [Bool] = []
    for url in urls { UIApplication.shared.open(url) { answers.append($0) } }
    #expect(answers.isEmpty && urls.map(UIApplication.shared.canOpenURL) == [true, true, false])
    try await stage.settle()
    #expect(answers == [true, true, false] && stage.openedURLs == Array(urls.prefix(2)))
  }

  @Test("N15: a thumbnail fits its size, and a file that is no image says so") func thumbnails() async throws {
    let (photo, size) = (folder.appending(path: "photo.png"), CGSize(width: 100, height: 100))
    let image = UIGraphicsImageRenderer(size: CGSize(width: 800, height: 600)).image { $0.fill(.infinite) }
    try image.pngData()?.write(to: photo)
    let thumbnail = try await UIImage.thumbnail(ofFileAt: photo, fitting: size)
    #expect(thumbnail.size == CGSize(width: 100, height: 75))
    #expect(await image.byPreparingThumbnail(ofSize: size)?.size == thumbnail.size)
    for bad in [try file("a.png"), folder, folder.appending(path: "none")] {
      await #expect(throws: NSError.self) { try await UIImage.thumbnail(ofFileAt: bad, fitting: size) }
    }
  }

  @Test("N15: files of one type share an icon, and other types have their own") func icons() throws {
    let icons = try [file("a.png"), file("b.PNG"), file("c.mp3"), file("d"), folder].map { UIImage(iconForFileAt: $0) }
    #expect(icons[0] == icons[1] && icons[0] == UIImage(iconFor: .png) && Set(icons).count == 4)
  }
}
