// Plays web builds in Chromium. `.ci/checks/ship` builds them under $SITES: `new` is what `statecade new` writes.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, sleep, until } from "./browser.mjs";

const sites = process.env.SITES;
const { visit, close } = await launch(sites);
after(close);

async function atTitle(t, options) {
  const page = await visit(t, "new/?trace&seed=1", options);
  await page.line(/Title/);
  await frames(page, 3);
  return page;
}

const frames = (page, count) => page.evaluate(async (count) => {
  while (count-- > 0) await new Promise(requestAnimationFrame);
}, count);

// The middle of all that is painted in one colour, in the game's own pixels.
const find = (page, color) => page.evaluate((color) => {
  const { width, height } = game;
  const { data } = game.getContext("2d").getImageData(0, 0, width, height);
  const found = Array.from({ length: width * height }, (_, at) => at)
    .filter((at) => color.every((part, index) => data[at * 4 + index] === part));
  const mean = (of) => found.reduce((sum, at) => sum + of(at), 0) / found.length;
  return found.length > 0 && { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)) };
}, color);

const HERO = [255, 255, 0];
const GEM = [60, 200, 230];
const heroGoesRight = (page) => until("the hero to go right", async () => (await find(page, HERO)).x > 180);
const message = (page) => page.$eval("#message", (element) => element.textContent);
const tickOf = (line) => Number(line.match(/\d+/)[0]);

// The game is shown three times its size, in the middle of the page.
const onPage = (x, y) => [20 + 3 * x, 30 + 3 * y];
const PLAY_BUTTON = onPage(160, 88);

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 3);
  }
}

test("keys start the game, move the hero and pause", async (t) => {
  const page = await atTitle(t);
  assert.equal(await page.title(), "Moon Miner");
  assert.match(await page.$eval("#icon", (icon) => icon.href), /^data:image\/png/);
  await press(page, "Enter");
  assert.ok(await until("the embedded picture", () => find(page, GEM)));
  await page.keyboard.down("ArrowRight");
  await heroGoesRight(page);
  await press(page, "Escape");
  await page.line(/PauseMenu/);
});

test("a click chooses from a menu", async (t) => {
  const page = await atTitle(t);
  await page.mouse.click(...PLAY_BUTTON);
  await page.line(/Play/);
});

test("a tap chooses from a menu, and brings up buttons that move the hero", async (t) => {
  const page = await atTitle(t, { hasTouch: true });
  await page.touchscreen.tap(...PLAY_BUTTON);
  await page.line(/Play/);
  const { x, y } = await (await page.$("[data-button=PadRight]")).boundingBox();
  await page.touchscreen.touchStart(x + 20, y + 20);
  await heroGoesRight(page);
});

test("a gamepad starts the game and moves the hero", async (t) => {
  // Chromium cannot pretend to have one, so this stands in for it at the edge of the Gamepad API.
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [pad, null];
  };
  const page = await atTitle(t, { prepare });
  await page.evaluate(() => { pad.buttons[0] = { pressed: true, value: 1 }; });
  await page.line(/Play/);
  await page.evaluate(() => { pad.axes = [0.7, 0.7, 0, 0]; });
  await heroGoesRight(page);
  assert.ok((await find(page, HERO)).y > 100, "and down is down");
});

test("sound starts at the first gesture", async (t) => {
  const prepare = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        setTimeout(() => console.log(`audio is ${this.state}`), 300);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) console.log(`heard, ${this.context.state}`);
      start.call(this, when);
    };
  };
  const page = await visit(t, "new/", { prepare });
  assert.equal(await page.line(/audio is/), "audio is suspended");
  await press(page, "Enter");
  assert.equal(await page.line(/heard/), "heard, running", "the ghost catches the hero, with a noise");
});

test("a hidden tab pauses", async (t) => {
  const page = await atTitle(t);
  await press(page, "Enter", "Escape");
  const before = tickOf(await page.line(/PauseMenu/));
  const start = Date.now();
  await (await page.browserContext().newPage()).bringToFront();
  await until("the tab to be hidden", () => page.evaluate(() => document.hidden));
  await sleep(2000);
  await page.bringToFront();
  await press(page, "Escape");
  const played = (tickOf(await page.line(/PauseMenu/)) - before) / 60;
  assert.ok(played < (Date.now() - start) / 1000 - 1.5, `${played} seconds were played`);
});

test("settings outlive the page", async (t) => {
  const page = await atTitle(t);
  const lowerTheMusic = async () => {
    await press(page, "ArrowDown", "Enter", "ArrowLeft");
    await page.reload();
    await page.line(/^\D*0\D.*Title/);
    await frames(page, 3);
    const settings = await page.evaluate(() => localStorage["statecade/moon-miner/settings.toml"]);
    return Number(settings.match(/music_volume = (.*)/)[1]);
  };
  const first = await lowerTheMusic();
  assert.ok(await lowerTheMusic() < first, "the second visit went on from the first");
});

test("quitting says so", async (t) => {
  const page = await atTitle(t);
  await page.keyboard.press("ArrowUp");
  await frames(page, 3);
  await page.keyboard.press("Enter");
  assert.match(await until("a message", () => message(page)), /has ended/);
});

test("the arcade starts a game, which returns to it", async (t) => {
  const page = await visit(t, "arcade/");
  const shows = (title) => until(title, async () => await page.title() === title);
  await shows("Statecade");
  await frames(page, 3);
  await press(page, "Enter");
  await shows("Invaders");
  await press(page, "Escape");
  await shows("Statecade");
});

for (const site of ["new", "asteroids"]) {
  test(`${site}: a run recorded on the desktop replays with equal checksums`, async (t) => {
    const page = await visit(t, `${site}/?replay=desktop.rec&headless&report`);
    assert.deepEqual(JSON.parse(await page.line(/checksum/)), JSON.parse(await readFile(`${sites}/${site}/desktop.json`)));
  });
}

test("a recording that is missing or damaged is named on the page", async (t) => {
  await writeFile(`${sites}/new/damaged.rec`, "not a recording");
  for (const name of ["missing.rec", "damaged.rec"]) {
    const page = await visit(t, `new/?replay=${name}`);
    await until(`a message about ${name}`, async () => (await message(page)).includes(name));
  }
});
