import HoistGTK
import Workload

// The cases that the peers have too.
extension ListScreen {
  func measureEverything() {
    showMiddle()
    measureDrag()
    measureMoveOne()
    reportPeakMemory(as: "memory")
    if rows.sectionCount == 1 { measureMoveMany() }
  }

  /// Reports the peak resident size less the model, in bytes.
  func reportPeakMemory(as name: String) {
    let status: Data = (try? FileHandle(forReadingAtPath: "/proc/self/status")?.readToEnd()) ?? Data()
    let words: [Substring] = String(decoding: status, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    guard let label = words.firstIndex(of: "VmHWM:"), let kibibytes = Int(words[label + 1]) else {
      fail("The kernel does not report a peak resident size.")
    }
    report(name, Double(kibibytes * 1024 - rows.ids.count * MemoryLayout<Int32>.stride))
  }

  private func measureDrag() {
    lift()
    for (name, stride) in [("drag-step", STEP_STRIDE), ("drag-leap", LEAP_STRIDE)] {
      for _ in 0..<STEP_SAMPLES {
        let before: Int = rows.destinationChanges
        measure(name, per: STEPS_PER_SAMPLE) {
          for move in 1...STEPS_PER_SAMPLE { send(.move, y: pointer_y(move, stride)) }
        }
        require(rows.destinationChanges - before >= STEPS_PER_SAMPLE * stride / 200, "the gap followed the pointer")
        await_paint()
      }
    }
    awaitRest()
    for move in 1...FRAME_SAMPLES {
      measure("drag-frame") {
        send(.move, y: pointer_y(move, FRAME_STRIDE))
        await_paint()
      }
    }
    for _ in 0..<SECOND_SAMPLES {
      measure("drag-second") {
        for frame in 0..<FRAMES_A_SECOND {
          for move in reports_before(frame)..<reports_before(frame + 1) { send(.move, y: pointer_y(move, 1)) }
          await_paint()
        }
      }
    }
    send(.cancel, y: 0)
    awaitRest()
  }

  private func measureMoveOne() {
    showMiddle()
    let (source, destination): (Int, Int) = (middle + Int(MOVE_SOURCE), middle + Int(MOVE_DESTINATION))
    for _ in 0..<MOVE_ONE_SAMPLES {
      measure("move-one") {
        rows.move(from: source, to: destination)
        // Like the peers, it paints the end result in one frame.
        UIView.performWithoutAnimation { showMove(from: rows.path(at: source), to: rows.path(at: destination)) }
        await_paint()
      }
    }
  }

  private func measureMoveMany() {
    let count = Int32(rows.ids.count)
    let (spacing, start): (Int, Int) = (Int(scatter_spacing(count)), Int(gather_position(count)))
    var gathered: [Int32] = rows.ids
    for _ in 0..<MOVE_MANY_SAMPLES {
      showMiddle()
      gather(rows.ids, &gathered, count)
      measure("move-1000") {
        UIView.performWithoutAnimation {
          list.performBatchUpdates { [self] in
            swap(&rows.ids, &gathered)
            for source in stride(from: 0, to: Int(count), by: spacing) {
              showMove(from: rows.path(at: source), to: rows.path(at: start + source / spacing))
            }
          }
        }
        await_paint()
      }
    }
  }
}
