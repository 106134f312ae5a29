"""Small screens, panels, and browsers that behave as their own source says."""

import io
import json

import pytest
from PIL import Image

from tests.browsers.conftest import open_chromium
from tests.browsers.phone import ALONE, TOUCH, Phone, host, mia_with, play_out
from tests.speech import real_voices
from tests.speech.piper_wheel import needs_piper

# With `needsATap` it is WebKit's on an iPhone, which drops speech with no event until a tap.
SPEECH = """
const [voices, needsATap] = %s;
let isRestricted = needsATap;
globalThis.said = [];
globalThis.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) { super(); this.text = text; }
};
Object.defineProperty(globalThis, "speechSynthesis", { value: voices ? {
  speaking: false, pending: false, cancel() {},
  getVoices: () => voices.map(([voiceURI, lang]) =>
    ({ voiceURI, name: voiceURI, lang, localService: true, default: true })),
  speak(utterance) {
    if (["click", "touchend", "keydown"].includes(window.event?.type)) isRestricted = false;
    if (isRestricted) return;
    const { text, lang, rate, voice } = utterance;
    if (text.trim()) said.push({ text, lang, rate, voice: voice?.voiceURI });
    for (const kind of ["start", "end"]) setTimeout(() => utterance.dispatchEvent(new Event(kind)));
  },
} : undefined });
"""
LAID_OUT = """() => !document.querySelector("#notice")
  && Math.abs(sentence.offsetWidth - document.documentElement.clientWidth) < 40"""
SAMANTHA = "com.apple.voice.compact.en-US.Samantha"
IPHONE = [
    ["com.apple.speech.synthesis.voice.BadNews", "en-US"],
    ["com.apple.eloquence.en-US.Eddy", "en-US"],
    [SAMANTHA, "en-US"],
]


def with_speech(browser, link, voices, needs_a_tap=False):
    return Phone(browser, link, script=SPEECH % json.dumps([voices, needs_a_tap]), **TOUCH).join()


def first_said(phone):
    phone.page.wait_for_function("() => said.length")
    return phone.page.evaluate("said[0]")


def test_an_iphone_gets_a_good_voice_at_a_sane_speed_and_back_with_a_tap_after_a_reload(
    desk, installed_oldmaid, chromium
):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1, people=mia_with(rate=300))
    phone = with_speech(chromium, link, IPHONE, needs_a_tap=True)
    assert first_said(phone)["voice"] == SAMANTHA and 1 < first_said(phone)["rate"] < 1.5
    phone.awaited.first.wait_for()
    phone.page.reload()
    phone.page.get_by_text("Tap anywhere to hear the voice.").wait_for()
    assert phone.page.evaluate("said") == []
    phone.page.tap("#sentence")
    assert first_said(phone)["voice"] == SAMANTHA
    phone.page.wait_for_selector("#note", state="detached")


PLAYED = """
globalThis.played = [];
const play = HTMLMediaElement.prototype.play;
HTMLAudioElement.prototype.play = function () {
  this.addEventListener("ended", () => played.push(this.duration), { once: true });
  return play.call(this);
};
"""


@needs_piper
def test_a_browser_with_no_voice_plays_a_game_in_the_computers_natural_one(
    desk, installed_oldmaid, chromium, qapp
):
    real_voices.put_in(desk.home / "data/voices", real_voices.PIPER)
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1, people=mia_with(rate=300))
    phone = Phone(chromium, link, script=SPEECH % json.dumps([None, False]) + PLAYED, **TOUCH)
    phone.join().awaited.first.wait_for(timeout=120_000)
    assert len(played := phone.page.evaluate("played")) >= 3 and min(played) > 0.1
    play_out([phone])
    assert (phone.errors, phone.heard) == ([], "")


@pytest.mark.parametrize(
    ("voices", "language"),
    [
        ([["x", "fra-FRA"], ["y", "eng-USA-default"]], "eng-USA-default"),
        ([["z", "en_GB"]], "en-GB"),
        ([], "en"),
    ],
    ids=["three letters", "underscore", "no list"],
)
def test_androids_voices_are_found(desk, installed_oldmaid, chromium, voices, language):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    assert first_said(with_speech(chromium, link, voices))["lang"] == language


@pytest.mark.parametrize(
    ("voices", "advice"), [(None, "Open the link in Safari"), ([["x", "fr-FR"]], "Add one in")]
)
def test_a_browser_that_cannot_speak_says_what_to_do(
    desk, installed_oldmaid, chromium, voices, advice
):
    _, (link,) = host(desk, installed_oldmaid, f"{ALONE} --pace instant", 1)
    phone = with_speech(chromium, link, voices)
    phone.page.locator("#note", has_text=advice).wait_for()


def test_a_browser_that_cannot_run_the_page_says_so(desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    page = chromium.new_page()
    page.route(
        "**/main.js", lambda route: route.fulfill(body="a ??? b", content_type="text/javascript")
    )
    page.goto(link)
    page.get_by_text("Use Safari 13, Chrome 80").wait_for()
    assert Phone(chromium, link).page.locator("#too-old").count() == 0


def test_a_silent_video_keeps_the_screen_on_during_a_game(desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    spy = """const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
      globalThis.video = this;
      return play.call(this);
    };"""
    phone = Phone(chromium, link, script=spy, **TOUCH).join()
    phone.press(phone.page.locator("#sentence"))
    phone.page.wait_for_function("() => globalThis.video?.currentTime > 0")
    assert not phone.page.evaluate("video.paused || video.loop || video.muted")
    assert phone.page.evaluate("video.videoWidth && video.webkitAudioDecodedByteCount")


def test_forced_dark_mode_changes_no_color(desk, installed_oldmaid, playwright):
    _, (link,) = host(desk, installed_oldmaid, f"{ALONE} --theme light", 1)
    with open_chromium(playwright, "--blink-settings=forceDarkModeEnabled=true") as browser:
        shot = Phone(browser, link, color_scheme="dark").page.screenshot()
    assert Image.open(io.BytesIO(shot)).convert("RGB").getpixel((1, 1)) == (0xFD, 0xF0, 0xD5)


def test_a_double_tap_opens_one_panel_and_back_and_esc_return_to_its_button(
    desk, installed_oldmaid, chromium
):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    # The second tap comes in the very moment that the panel has been drawn.
    spy = """new MutationObserver(() => {
      if (!globalThis.tapped) globalThis.tapped = document.querySelector("[lang=pl] input");
      else return;
      tapped?.click();
    }).observe(document, { childList: true, subtree: true });
    const now = performance.now(); performance.now = () => globalThis.clock ?? now;"""
    phone = Phone(chromium, link, script=spy, **TOUCH)
    page = phone.page
    for number, close in enumerate((page.go_back, lambda: page.keyboard.press("Escape"))):
        page.evaluate(f"globalThis.clock = performance.now() + {1000 + number}")
        phone.open("settings")
        close()
        page.wait_for_selector("#screen.welcome #settings:focus")
    assert page.evaluate("!!tapped") and page.get_attribute("html", "lang") == "en"


def test_at_300_percent_the_sentence_and_the_cards_to_pick_from_are_in_view(
    desk, installed_oldmaid, chromium
):
    flags = "--deal 4711 --players 3 --text-size 300 --pace instant --person Mia::phone"
    _, (link,) = host(desk, installed_oldmaid, flags, 1)
    phone = Phone(chromium, link, **TOUCH).join()
    phone.awaited.first.wait_for()
    phone.page.locator("#note", has_text="cannot speak").wait_for()
    phone.press(phone.page.locator("#notice"))
    for width, height in ((320, 568), (568, 320)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_function(LAID_OUT)
        boxes = [each.bounding_box() for each in phone.page.locator("#sentence, .loose").all()]
        assert all(box["y"] >= 0 and box["y"] + box["height"] <= height for box in boxes)
        assert phone.page.locator("#sentence [tabindex]").count() == 0  # It needs no scrolling.
