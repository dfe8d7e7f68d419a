// A folder served on loopback, and headless Chromium to visit it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";

// `require` honours NODE_PATH, so the driver can be installed outside the repository.
const puppeteer = createRequire(import.meta.url)("puppeteer-core");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync"];

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export async function until(what, look) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

export async function launch(folder) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM,
    args: [...QUIET, "--autoplay-policy=document-user-activation-required",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    // This one would keep a hidden tab running.
    ignoreDefaultArgs: ["--disable-backgrounding-occluded-windows"],
  });

  // Opens a page as a new player, after running `prepare` in it. `page.line` waits for the console's next match.
  async function visit(test, path, { prepare, hasTouch = false } = {}) {
    const context = await browser.createBrowserContext();
    test.after(() => context.close());
    const page = await context.newPage();
    const lines = [];
    page.on("console", (line) => lines.push(line.text()));
    page.line = (pattern) => until(`${pattern} on the console`, () => {
      while (lines.length > 0) {
        const line = lines.shift();
        if (pattern.test(line)) return line;
        if (/^error|panicked/.test(line)) throw new Error(line);
      }
    });
    await page.setViewport({ width: 1000, height: 600, hasTouch });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
    return page;
  }

  return { visit, close: () => browser.close().then(() => server.close()) };
}
