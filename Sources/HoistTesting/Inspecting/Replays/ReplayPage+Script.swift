extension ReplayPage {
  static let script: String = #"""
    "use strict";
    const contents = JSON.parse(document.getElementById("replays").textContent);
    const missingImage = "data:image/svg+xml," + encodeURIComponent(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1' preserveAspectRatio='none'>" +
      "<rect width='1' height='1' fill='#ccc'/></svg>");

    function append(parent, tag, text) {
      const element = parent.appendChild(document.createElement(tag));
      element.textContent = text ?? "";
      return element;
    }

    // A call that repeats, as one for each move of the pointer does, is listed once.
    function listCalls(step, calls) {
      const list = append(step, "ul");
      for (let start = 0, end; start < calls.length; start = end) {
        for (end = start; calls[end] === calls[start]; ) end++;
        const line = append(list, "li", calls[start] + (end - start > 1 ? `  ×${end - start}` : ""));
        line.classList.toggle("misuse", calls[start].startsWith("Misuse:"));
      }
    }

    function setUp(player) {
      const frames = contents.replays[player.dataset.replay];
      const images = Object.assign({}, ...frames.map(frame => frame.images));
      const [screen, slider, play, steps] =
        [".screen", "input", ".play", ".steps"].map(name => player.querySelector(name));
      // Each picture names its own definitions alike, so each player keeps its ids to itself.
      const stage = screen.attachShadow({ mode: "open" });
      let timer = null;

      function picture(frame) {
        const svg = new DOMParser().parseFromString(frame.svg, "image/svg+xml").documentElement;
        for (const image of svg.querySelectorAll("image")) {
          const key = image.getAttribute("href").replace("hoist-image:", "");
          image.setAttribute("href", contents.images[images[key]] ?? missingImage);
        }
        const ratio = svg.getAttribute("width") / svg.getAttribute("height");
        player.classList.toggle("wide", ratio > 1);
        svg.setAttribute("style", `width:min(100%,${480 * ratio}px);height:auto;box-shadow:0 0 0 1px var(--line)`);
        return svg;
      }

      function show(index) {
        const frame = frames[index], step = steps.children[index];
        stage.replaceChildren(picture(frame));
        slider.value = index;
        slider.setAttribute("aria-valuetext", `Step ${index + 1} of ${frames.length}: ${frame.caption}`);
        screen.setAttribute("aria-label", `The app's screen. ${frame.caption}`);
        player.querySelector(".caption").textContent = frame.caption;
        player.querySelector(".count").textContent = `${index + 1} / ${frames.length}`;
        steps.querySelector("[aria-current]")?.removeAttribute("aria-current");
        step.setAttribute("aria-current", "step");
        steps.scrollTop = step.offsetTop - Math.max(steps.clientHeight - step.offsetHeight, 0) / 2;
      }

      function stop() {
        clearInterval(timer);
        timer = null;
        play.textContent = "Play";
      }

      frames.forEach((frame, index) => {
        const step = append(steps, "li");
        // The slider reaches every step, so Tab need not stop at each.
        append(step, "button", `${index + 1}. ${frame.caption}`).tabIndex = -1;
        listCalls(step, frame.calls);
        step.addEventListener("click", () => { stop(); show(index); });
      });
      steps.tabIndex = 0;
      slider.addEventListener("input", () => { stop(); show(slider.valueAsNumber); });
      play.addEventListener("click", () => {
        if (timer !== null) return stop();
        play.textContent = "Pause";
        show(0);
        timer = setInterval(() => {
          show(Math.min(slider.valueAsNumber + 1, frames.length - 1));
          if (slider.valueAsNumber === frames.length - 1) stop();
        }, 800);
      });
      const held = frames.findLastIndex(frame => frame.isHeld);
      show(held < 0 ? frames.length - 1 : held);
    }

    document.querySelectorAll(".player").forEach(setUp);
    // The clipboard is closed to a page that is served without TLS, where the text is left selected.
    for (const button of document.querySelectorAll("button.copy")) {
      button.addEventListener("click", () => {
        const code = button.parentElement.querySelector("pre");
        getSelection().selectAllChildren(code);
        navigator.clipboard?.writeText(code.textContent).then(() => { button.textContent = "Copied"; }, () => {});
      });
    }
    """#
}
