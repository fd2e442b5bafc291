// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder of the toolchain's own SwiftSyntax, found from where this manifest's support library is mapped.
let syntaxFolder: String = {
  // `String(contentsOfFile:)` stops after the first page of a file in /proc.
  let bytes: Data = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()
  let mappings = String(decoding: bytes, as: UTF8.self)
  let library: Substring? = mappings.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") }
  let path = String(library?.drop { $0 != "/" } ?? "/usr/lib/swift/pm/ManifestAPI/libPackageDescription.so")
  return URL(fileURLWithPath: path + "/../../../host").standardized.path
}()

/// The fixture app, built through the plugin in one language mode.
func adaptedTests(_ mode: SwiftLanguageMode) -> Target {
  .testTarget(
    name: "AdaptedSwift\(mode)Tests", dependencies: ["UIKit", "HoistTesting", "_Testing_UIKit"], exclude: ["iOS"],
    swiftSettings: [.swiftLanguageMode(mode)], plugins: ["HoistAdapter"])
}

/// Run-time checks that debug builds keep. In release they took a third of the time of a pointer move, since every
/// closure that main-actor code hands to the standard library asks which executor it is on.
let unchecked: [SwiftSetting] = [
  .unsafeFlags(["-disable-dynamic-actor-isolation", "-enforce-exclusivity=unchecked"], .when(configuration: .release))
]

let package = Package(
  name: "Hoist",
  products: [
    .library(name: "Hoist", targets: ["Hoist"]),
    .library(name: "HoistGTK", targets: ["HoistGTK"]),
    .library(name: "HoistProviders", targets: ["HoistProviders"]),
    .library(name: "HoistReorder", targets: ["HoistReorder"]),
    .library(name: "HoistTesting", targets: ["HoistTesting", "_Testing_UIKit"]),
    .library(name: "UIKit", targets: ["UIKit"]),
    .library(name: "MobileCoreServices", targets: ["MobileCoreServices"]),
    .library(name: "UniformTypeIdentifiers", targets: ["UniformTypeIdentifiers"]),
    .plugin(name: "HoistAdapter", targets: ["HoistAdapter"]),
  ],
  targets: [
    .target(name: "HoistCore"),
    .testTarget(name: "HoistCoreTests", dependencies: ["HoistCore"]),
    .target(name: "HoistProviders"),
    .target(name: "MobileCoreServices", dependencies: ["HoistProviders"]),
    .target(name: "UniformTypeIdentifiers", dependencies: ["HoistProviders"]),
    .testTarget(
      name: "HoistProvidersTests", dependencies: ["HoistProviders", "MobileCoreServices", "UniformTypeIdentifiers"]),
    .target(name: "HoistXcode"),
    .target(name: "Hoist", dependencies: ["HoistCore", "HoistProviders", "HoistXcode"], swiftSettings: unchecked),
    .target(name: "HoistReorder", dependencies: ["Hoist", "HoistCore"]),
    .testTarget(name: "HoistReorderTests", dependencies: ["HoistReorder", "HoistTesting"]),
    .target(name: "HoistTesting", dependencies: ["Hoist"]),
    .target(name: "_Testing_UIKit"),
    .target(name: "HoistCheck", dependencies: ["HoistTesting"]),
    .testTarget(name: "HoistCheckTests"),
    .testTarget(
      name: "HoistTests",
      dependencies: ["Hoist", "HoistTesting", "TestScreens", "UIKit", "_Testing_UIKit", "MobileCoreServices"]),
    .testTarget(name: "RuntimeTests", dependencies: ["HoistTesting"]),
    .target(name: "TestScreens", dependencies: ["Hoist"], path: "Tests/TestScreens"),
    .target(
      name: "Explorations", dependencies: ["HoistReorder", "HoistTesting", "TestScreens"], path: "Tests/Explorations"),
    .executableTarget(name: "Explorer", dependencies: ["Explorations"], path: "Tests/Explorer"),
    .testTarget(name: "HoistTestingTests", dependencies: ["Explorations", "UIKit", "_Testing_UIKit"]),
    .systemLibrary(name: "CGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"]), .yum(["gtk4-devel"])]),
    .target(name: "HoistGTK", dependencies: ["Hoist", "CGTK"]),
    .target(name: "HoistLogging"),
    .target(name: "UIKit", dependencies: ["Hoist", "HoistLogging"]),
    .executableTarget(name: "HoistCommand", dependencies: ["HoistXcode"]),
    .executableTarget(name: "HoistRunLauncher", dependencies: ["HoistGTK"]),
    .executableTarget(name: "HoistCheckLauncher", dependencies: ["HoistCheck"]),
    .target(name: "HoistTestLauncher", dependencies: ["HoistTesting"]),
    .executableTarget(name: "DesktopFixture", dependencies: ["HoistGTK", "CGTK"], path: "Tests/DesktopFixture"),
    .executableTarget(
      name: "ScenarioFixture", dependencies: ["HoistGTK", "CGTK", "HoistTesting", "TestScreens"],
      path: "Tests/ScenarioFixture"),
    .testTarget(name: "DesktopTests", exclude: ["Peers"]),
    .executableTarget(name: "Board", dependencies: ["UIKit", "HoistGTK", "HoistReorder"], path: "Examples/Board"),
    .executableTarget(name: "Packing", dependencies: ["HoistGTK", "HoistReorder"], path: "Examples/Packing"),
    .executableTarget(name: "Embedded", dependencies: ["HoistGTK", "CGTK"], path: "Examples/Embedded"),
    .executableTarget(
      name: "Gallery", dependencies: ["UIKit", "HoistGTK"], path: "Examples/Gallery", resources: [.copy("Pictures")]),
    .executableTarget(
      name: "Playlist", dependencies: ["UIKit", "HoistGTK", "HoistReorder"], path: "Examples/Playlist"),
    .executableTarget(
      name: "Organizer", dependencies: ["UIKit", "HoistGTK", "HoistReorder"], path: "Examples/Organizer"),
    .executableTarget(name: "Places", dependencies: ["UIKit", "HoistGTK"], path: "Examples/Places"),
    .executableTarget(name: "Scrapbook", dependencies: ["UIKit", "HoistGTK"], path: "Examples/Scrapbook"),
    .plugin(name: "HoistAdapter", capability: .buildTool(), dependencies: ["HoistAdapterTool"]),
    .executableTarget(
      name: "HoistAdapterTool", swiftSettings: [.unsafeFlags(["-I", syntaxFolder])],
      linkerSettings: [.unsafeFlags(["-L", syntaxFolder, "-Xlinker", "-rpath", "-Xlinker", syntaxFolder])]),
    .testTarget(name: "HoistAdapterTests"),
    .testTarget(
      name: "StoryboardTests", dependencies: ["UIKit", "HoistTesting", "_Testing_UIKit"], exclude: ["iOS"],
      swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["HoistAdapter"]),
    .testTarget(name: "HoistCommandTests"),
    adaptedTests(.v5),
    adaptedTests(.v6),
  ]
)

// Only scripts/bench builds the benchmark, so that it costs tests and apps nothing.
if Context.environment["HOIST_BENCH"] != nil {
  package.targets += [
    .systemLibrary(name: "Workload", path: "Benchmarks/Workload", pkgConfig: "gtk4"),
    .executableTarget(
      name: "HoistBench", dependencies: ["HoistGTK", "HoistReorder", "Workload"], path: "Benchmarks/HoistBench"),
  ]
}

// An error in this file would also stop packages that depend on Hoist only when they are built for Linux.
#if !os(Linux) || !(arch(x86_64) || arch(arm64))
  for target in package.targets where [.regular, .executable, .test].contains(target.type) {
    target.dependencies.append("UnsupportedPlatform")
  }
  package.targets.append(.target(name: "UnsupportedPlatform"))
#endif
