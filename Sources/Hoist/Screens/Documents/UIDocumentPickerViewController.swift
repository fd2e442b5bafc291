/// Lets the user choose files to open, or a place to save some. Presenting it opens the desktop's own chooser.
@preconcurrency @MainActor open class UIDocumentPickerViewController: UIViewController {
  private var types: [UTType] = [.item]
  private var exports: [URL] = []
  private var closeChooser: (() -> Void)?

  /// The object that hears the answer.
  open weak var delegate: (any UIDocumentPickerDelegate)?
  /// What it does with the answer.
  open private(set) var documentPickerMode: UIDocumentPickerMode = .open
  /// Whether several files can be opened at once.
  open var allowsMultipleSelection: Bool = false
  /// The folder to start in.
  open var directoryURL: URL?
  /// No effect: the desktop always shows them.
  open var shouldShowFileExtensions: Bool = false

  /// Always `overFullScreen`, since the chooser is a window of its own.
  open override var modalPresentationStyle: UIModalPresentationStyle {
    get { .overFullScreen }
    set {}
  }

  /// Creates a picker of files of some types, or of folders if all the types are. Copies last until the app exits.
  public init(forOpeningContentTypes contentTypes: [UTType], asCopy: Bool = false) {
    (types, documentPickerMode) = (contentTypes, asCopy ? .import : .open)
    super.init(nibName: nil, bundle: nil)
  }

  /// Creates a picker that moves files, or copies them, to a place that the user chooses.
  public init(forExporting urls: [URL], asCopy: Bool = false) {
    (exports, documentPickerMode) = (urls, asCopy ? .exportToService : .moveToService)
    super.init(nibName: nil, bundle: nil)
  }

  /// Creates a picker of files with some type identifiers.
  public convenience init(documentTypes allowedUTIs: [String], in mode: UIDocumentPickerMode) {
    self.init(forOpeningContentTypes: allowedUTIs.map(UTType.init(unchecked:)), asCopy: mode == .import)
  }

  /// Creates a picker that exports files.
  public convenience init(urls: [URL], in mode: UIDocumentPickerMode) {
    self.init(forExporting: urls, asCopy: mode != .moveToService)
  }

  /// Creates a picker that exports one file.
  public convenience init(url: URL, in mode: UIDocumentPickerMode) { self.init(urls: [url], in: mode) }

  /// Creates a picker of any file.
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// Makes an empty view, which keeps input from the window while the chooser is open.
  open override func loadView() { view = UIView() }

  /// Opens the chooser.
  open override func viewWillAppear(_ animated: Bool) {
    guard let window = presentingViewController?.viewIfLoaded?.window, let scene = window.scene else { return }
    closeChooser = scene.files?.choose(request, in: window) { [self] urls in await finish(with: urls, in: scene) }
  }

  /// Closes the chooser, if the user has not.
  open override func viewWillDisappear(_ animated: Bool) { closeChooser.take()?() }

  private var isExporting: Bool { documentPickerMode == .exportToService || documentPickerMode == .moveToService }

  private var request: FileRequest {
    let wantsFolder: Bool = isExporting || !types.isEmpty && types.allSatisfy { $0.conforms(to: .directory) }
    let kind: FileRequest.Kind =
      exports.count == 1 ? .destination(name: exports[0].lastPathComponent) : wantsFolder ? .folders : .files(types)
    return FileRequest(
      kind: kind, allowsMultiple: allowsMultipleSelection && !isExporting, folder: directoryURL, title: title)
  }

  private func finish(with chosen: [URL], in scene: Scene) async {
    closeChooser = nil
    var (results, problems): ([URL], [String]) = ([], [])
    for file in isExporting && !chosen.isEmpty ? exports : chosen {
      do { results.append(try await deliver(file, to: chosen[0])) } catch {
        problems.append(error.localizedDescription)
      }
    }
    scene.run {
      let presenter: UIViewController? = presentingViewController
      modality.leave(animated: false, completion: nil)
      if results.isEmpty {
        delegate?.documentPickerWasCancelled(self)
      } else {
        delegate?.documentPicker(self, didPickDocumentsAt: results)
      }
      // The delegate has no way to hear of an error, so the user must.
      guard !problems.isEmpty else { return }
      let alert = UIAlertController(
        title: isExporting ? "Could Not Save" : "Could Not Open", message: problems.prefix(3).joined(separator: "\n"),
        preferredStyle: .alert)
      alert.addAction(UIAlertAction(title: "OK", style: .cancel))
      presenter?.topmostPresented.present(alert, animated: true)
    }
  }

  private func deliver(_ file: URL, to place: URL) async throws -> URL {
    switch documentPickerMode {
    case .open: file
    case .import: try await FileDelivery.temporaryCopy(of: file)
    case .exportToService, .moveToService:
      exports.count == 1
        ? try await FileDelivery.put(file, at: place, moving: documentPickerMode == .moveToService)
        : try await FileDelivery.put(file, into: place, moving: documentPickerMode == .moveToService)
    }
  }
}
