"""Opens a report or a saved replay in Chromium, uses it as a reader would, and photographs it."""

import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

LOOKS: list[tuple[str, int]] = [("light", 1100), ("dark", 1100), ("light", 360), ("dark", 360)]
PICTURE: str = "return arguments[0].querySelector('.screen').shadowRoot.firstChild.localName"
# The page has two scripts of its own, and none of these other elements. Any more came from an app's text.
FOREIGN: str = "return document.querySelectorAll('script, img, iframe, b, ham').length - 2"


def require(condition: bool, problem: str) -> None:
    if not condition:
        sys.exit(f"error: {problem}")


def press(browser: webdriver.Chrome, key: str) -> None:
    webdriver.ActionChains(browser).send_keys(key).perform()


def check_player(browser: webdriver.Chrome, player: WebElement) -> None:
    """Tabs to the player, steps through it and plays it, with no pointer."""
    play = player.find_element(By.CLASS_NAME, "play")
    count = player.find_element(By.CLASS_NAME, "count")
    steps = len(player.find_elements(By.CSS_SELECTOR, ".steps > li"))
    for _ in range(200):
        if browser.switch_to.active_element == play:
            break
        press(browser, Keys.TAB)
    require(browser.switch_to.active_element == play, "Tab does not reach a replay")
    press(browser, Keys.TAB + Keys.HOME)
    for step in range(1, steps + 1):
        require(count.text == f"{step} / {steps}", f"the arrow key led to {count.text}, not to step {step}")
        require(browser.execute_script(PICTURE, player) == "svg", f"step {step} has no picture")
        press(browser, Keys.ARROW_RIGHT)
    play.send_keys(Keys.ENTER)
    WebDriverWait(browser, 30).until(lambda _: not count.text.startswith("1 /") or steps == 1)


def check(browser: webdriver.Chrome, page: Path, photos: Path) -> None:
    for scheme, width in LOOKS:
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        browser.get(page.resolve().as_uri())
        size = browser.execute_script(
            "const all = document.documentElement; return [all.scrollWidth, all.scrollHeight]"
        )
        require(size[0] <= width, f"the page is {size[0]} wide on a screen of {width}")
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {**screen, "height": min(size[1], 8000)})
        browser.save_screenshot(str(photos / f"{scheme}-{width}.png"))
    players = browser.find_elements(By.CLASS_NAME, "player")
    for player in players:
        check_player(browser, player)
    require(browser.execute_script(FOREIGN) == 0, "an app's text has become markup")
    require(browser.execute_script("return performance.getEntriesByType('resource').length") == 0, "it loads a file")
    errors = browser.get_log("browser")
    require(not errors, f"the console says {errors}")
    print(f"{page}: replays played: {len(players)}")


def main() -> None:
    page, photos = Path(sys.argv[1]), Path(sys.argv[2])
    require(page.is_file(), f"there is no page at {page}")
    photos.mkdir(parents=True, exist_ok=True)
    options = webdriver.ChromeOptions()
    # CI runs as root, where Chromium's sandbox does not start.
    for flag in ["--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars"]:
        options.add_argument(flag)
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as browser:
        check(browser, page, photos)


if __name__ == "__main__":
    main()
