import Foundation
import PackagePlugin

/// Compiles adapted copies of the Swift files in a target's `iOS` folder. The originals are only read.
@main
struct HoistAdapter: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module: any SourceModuleTarget = target.sourceModule else { return [] }
    let folder = try AppFolder(in: module)
    let files: [String] = try folder.swiftFiles()
    let originals: [URL] = files.map { folder.url.appending(path: $0) }
    // A copy may not share its original's name, or the compiler warns that their `#fileID`s clash.
    let copies: [URL] = files.map { file in
      context.pluginWorkDirectoryURL.appending(path: file.replacing("/", with: "--").dropLast(6) + ".adapted.swift")
    }
    let dependencies: [any Target] = module.recursiveTargetDependencies
    let framework: [URL] = dependencies.filter { $0.name == "Hoist" }.flatMap(swiftFiles(of:))

    var arguments: [String] = framework.flatMap { ["--framework", $0.path] }
    arguments += ["--folder", folder.url.path] + (folder.list.map { ["--list", $0.path] } ?? [])
    arguments += zip(files, copies).flatMap { ["--adapt", $0, $1.path] }
    // This becomes a resource, by which `UIImage(named:)` finds the app's images where they are.
    let pointer: URL = context.pluginWorkDirectoryURL.appending(path: "HoistAppFolder.txt")
    let symbols: URL = context.pluginWorkDirectoryURL.appending(path: "HoistAssetSymbols.swift")
    // And by this one a storyboard finds the app's classes.
    let name: URL = context.pluginWorkDirectoryURL.appending(path: "HoistAppModule.txt")
    arguments += ["--pointer", pointer.path, "--symbols", symbols.path, "--module", module.moduleName, name.path]
    if module.kind == .executable, !swiftFiles(of: module).contains(where: { $0.lastPathComponent == "main.swift" }) {
      arguments.append("--entry-point")
    }
    return [
      .buildCommand(
        displayName: "Adapting the iOS sources of \(module.name)",
        executable: try context.tool(named: "HoistAdapterTool").url, arguments: arguments,
        inputFiles: originals + framework + [folder.list].compactMap { $0 },
        outputFiles: copies + [pointer, symbols, name])
    ]
  }

  private func swiftFiles(of target: any Target) -> [URL] {
    target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
  }
}
