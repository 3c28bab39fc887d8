// Runs a script in Chromium, on a page of another origin that imports the installed library with no bundler.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { midway } from "./midway.mjs";

const [root, script] = process.argv.slice(2);
const { chromium } = createRequire(`${root}/`)("playwright-core");
const { findChromium } = await import(`${root}/tests/browser/cluster.js`);

const imports = { mansfield: "/mansfield/dist/index.js", "openapi-fetch": "/openapi-fetch/dist/index.mjs" };
const html = `<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">${script}; finished()</script>`;
const server = createServer(async ({ url }, answer) => {
  answer.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
  answer.end(url === "/" ? html : await readFile(`node_modules${url}`).catch(() => ""));
}).listen(0, "127.0.0.1");
await once(server, "listening");

const args = ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath: findChromium(), args, handleSIGTERM: false });
try {
  const page = await browser.newPage();
  await page.exposeFunction("midway", midway);
  page.on("console", (message) => message.type() === "log" && console.log(message.text()));
  await new Promise((resolve, reject) => {
    page.on("pageerror", reject);
    // Not localhost, so that the page is not a secure context, as on a home network.
    const open = () => page.goto(`http://page.test:${server.address().port}/`);
    page.exposeFunction("finished", resolve).then(open).catch(reject);
  });
} finally {
  await browser.close();
  server.close();
}
