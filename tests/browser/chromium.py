"""Starting the system's Chromium, and checking what it shows."""

import os
import shutil
import wave
from pathlib import Path

import av
from axe_playwright_python.sync_playwright import Axe

CLIPS = Path(__file__).parents[1] / "speech" / "clips"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 740}
_NAMES = (
    "chromium-headless-shell",  # The same engine without the windows and menus, at a third of the processor time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Sifted in the page: carrying axe's whole result out of it takes longer than the check.
# A rule has a fixed impact, so those that can find nothing serious are not run.
_SERIOUS_FINDINGS = """async () => {
    const lesser = axe._audit.rules.filter(({impact}) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
    const {violations} = await axe.run({resultTypes: ["violations"], rules});
    return Object.fromEntries(violations.map(({id, nodes}) => [id, nodes.map(({html}) => html)]));
}"""


def launch(playwright, folder, saying=None):
    # With no path, Playwright starts its own build, which scripts/test installs where it finds no other.
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    # The stand-in tunnels have names under .test.
    flags = ["--use-fake-device-for-media-stream", "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1"]
    if saying:
        flags += [
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-audio-capture={_as_wav(saying, folder)}%noloop",
        ]
    return playwright.chromium.launch(executable_path=path, args=flags)


def microphone_file(folder):
    return folder / "microphone.wav"


def _as_wav(clip, folder):
    path = microphone_file(folder)
    resampler = av.AudioResampler("s16", "mono", 48_000)
    with av.open(CLIPS / f"{clip}.webm") as source, wave.open(str(path), "wb") as target:
        target.setparams((1, 2, 48_000, 0, "NONE", ""))
        for frame in source.decode(audio=0):
            for piece in resampler.resample(frame):
                target.writeframes(piece.to_ndarray().tobytes())
    return path


def assert_usable(page, *, on_phone=True):
    """No serious axe finding in light or dark, and nothing that makes a phone scroll sideways."""
    page.evaluate(f"{Axe().axe_script}\n;null")
    for size, scheme in [(PHONE if on_phone else DESKTOP, "dark"), (DESKTOP, "light")]:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(_SERIOUS_FINDINGS) == {}
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
