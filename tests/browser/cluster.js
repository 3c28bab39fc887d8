// A real `mansfield up` and a real Chromium, shared by the tests of one file.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug");
const SEEDED = join(BUILT, "mansfield_seeded");
export const SHIPPED = process.env.MANSFIELD ?? join(BUILT, "mansfield");
const SEED = process.env.TEST_SEED ?? "1814";
const PATIENCE_MS = 60_000;

// Not localhost, so that the browser withholds `crypto.subtle` and the clipboard, as it does from a phone on the Wi-Fi.
const HOST = "mansfield.test";
const FLAGS = [
  `--host-resolver-rules=MAP *.test 127.0.0.1`,
  "--no-proxy-server",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** The headless shell comes first, since the whole browser builds a window for every visitor. */
export function findChromium() {
  const places = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(found, "install Chromium, or name it in CHROMIUM");
  return found;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. Its place in the series outlasts a reload, or idempotency keys would repeat. */
function fixRandomness(start) {
  // A frame has nowhere to keep that.
  if (self !== top) return;
  crypto.getRandomValues = (numbers) => {
    let state = BigInt(localStorage.getItem("test.random") ?? start);
    for (const index of numbers.keys()) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      numbers[index] = Number(state >> 32n);
    }
    localStorage.setItem("test.random", state);
    return numbers;
  };
}

export class Cluster {
  #visitors = new Map();

  /** Unless it is the shipped build, its packs follow from TEST_SEED, and so do the seeds that its pages give. */
  constructor(binary = SEEDED) {
    this.binary = binary;
  }

  async open(settings = {}) {
    this.settings = settings;
    this.data = mkdtempSync(join(tmpdir(), "mansfield-"));
    this.port = await freePort();
    this.url = `http://${HOST}:${this.port}`;
    await this.start();
    this.browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  }

  async start() {
    const env = {
      ...process.env,
      MANSFIELD_BOT_DELAY_MS: "0",
      MANSFIELD_RATE_LIMITS: "off",
      MANSFIELD_PUBLIC_URL: this.url,
      TEST_SEED: SEED,
      ...this.settings,
    };
    this.server = spawn(this.binary, ["up", "--data", this.data, "--listen", `127.0.0.1:${this.port}`], { env });
    this.ended = once(this.server, "exit");
    let output = "";
    for (const stream of [this.server.stdout, this.server.stderr])
      stream.on("data", (text) => {
        output += text;
      });
    const deadline = Date.now() + 2 * PATIENCE_MS;
    while (!(await fetch(`http://127.0.0.1:${this.port}/readyz`).catch(() => null))?.ok) {
      assert.ok(this.server.exitCode === null && Date.now() < deadline, `the server did not start:\n${output}`);
      await sleep(100);
    }
  }

  async stop() {
    this.server.kill("SIGTERM");
    await this.ended;
  }

  async close() {
    await this.browser?.close();
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** Asks as the operator, and checks that it was done. */
  async operate(method, path, body) {
    const headers = { authorization: `Bearer ${readFileSync(join(this.data, "admin-token"), "utf8").trim()}` };
    const answer = await fetch(`http://127.0.0.1:${this.port}/v1/admin${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await answer.text();
    assert.ok(answer.ok, text);
    return text && JSON.parse(text);
  }

  sql(statement) {
    const url = /DATABASE_URL=(.*)/.exec(readFileSync(join(this.data, "urls.env"), "utf8"))[1];
    execFileSync("psql", ["-qX", url, "-c", statement]);
  }

  /** Runs `work` while the ledger can read none of its books, and so answers nothing. */
  async withoutTheLedger(work) {
    const rename = (from, to) => this.sql(`ALTER SCHEMA ${from} RENAME TO ${to}`);
    rename("ledger", "away");
    await work().finally(() => rename("away", "ledger"));
  }

  /** A new visitor, whose test fails if their console shows an error. */
  async visitor(test, { at = "/", device = DESKTOP, pace = "instant", token } = {}) {
    const localStorage = Object.entries({ pace, ...(token && { token }) }).map(([name, value]) => ({
      name: `mansfield.${name}`,
      value,
    }));
    const storageState = {
      cookies: [],
      origins: [{ origin: this.url, localStorage }],
    };
    const context = await this.browser.newContext({
      reducedMotion: "reduce",
      ...device,
      baseURL: this.url,
      storageState,
    });
    const number = this.#visitors.get(test) ?? 0;
    this.#visitors.set(test, number + 1);
    const start = createHash("sha256").update(`${SEED} ${test.name} ${number}`).digest("hex");
    if (this.binary === SEEDED) await context.addInitScript(fixRandomness, `0x${start}`);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    // A test that cuts the connection, or asks to be refused, says which of the browser's complaints it expects.
    page.excused = /$^/;
    const errors = [];
    context.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !page.excused.test(message.text()) &&
        errors.push(`${message.text()} ${message.location().url}`),
    );
    context.on("weberror", (error) => errors.push(error.error().stack));
    test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(at);
    return page;
  }
}

/** No serious finding by axe-core in either theme, and nothing wider than the screen. */
export async function assertUsable(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const colours = ["color-contrast", "link-in-text-block"];
  for (const [colorScheme, runOnly] of [
    ["dark", colours],
    ["light", undefined],
  ]) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ runOnly, resultTypes: ["violations"], preload: false });
    const { violations } = await page.evaluate(`axe.run(${options})`);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}, ${colorScheme}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
  assert.ok(
    (await page.evaluate("document.documentElement.scrollWidth")) <= page.viewportSize().width,
    "the page scrolls sideways",
  );
}

/** Asks until there is an answer. */
export async function eventually(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting until ${what}`);
}

/** Asks the API as the page's player; with a body, by POST. */
export function ask(page, path, body) {
  const send = async ([path, body]) => {
    const headers = { authorization: `Bearer ${localStorage.getItem("mansfield.token")}` };
    return (await fetch(path, { method: body ? "POST" : "GET", headers, body })).json();
  };
  return page.evaluate(send, [path, JSON.stringify(body)]);
}

export const roomOf = (page) => ask(page, `/v1/rooms/${/rooms\/([^?]+)/.exec(page.url())[1]}`);
