// Hoist's run-time tricks rest on how Swift lays out and calls classes on 64-bit Linux, with no Objective-C. Elsewhere
// Package.swift makes every target wait for this one, so that the build stops with one message.
#if !os(Linux) || !(arch(x86_64) || arch(arm64))
  #error(
    """
    Hoist builds only for Linux on x86-64 and arm64. Run the same command in a container: \
    docker run --rm -v "$PWD:/src" -w /src swift:6.3 swift test. See docs/adopting.md in Hoist.
    """)
#endif
