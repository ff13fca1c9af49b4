// Drives Chromium 83 over DevTools. Playwright cannot: its own scripts are too new.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { ROOT } from "./harness.js";

/** Only a failure waits this long. */
const PATIENCE = 60_000;

/** A page at 360×800 with touch. An uncaught error in it fails the test. */
export async function openOldPhone(t) {
  const child = spawn("python3", [join(ROOT, "tests/old_chromium.py")], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  t.after(() => (child.stdin.end(), exited));
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof address !== "string") throw new Error(`Chromium 83 exited with ${address}`);
  const socket = new WebSocket(address);
  await once(socket, "open");

  const waiting = new Map();
  let lastId = 0;
  socket.on("message", (text) => {
    const { id, error, result, method, params } = JSON.parse(text);
    if (method === "Runtime.exceptionThrown") throw new Error(params.exceptionDetails.exception?.description);
    waiting.get(id)?.(error, result);
    waiting.delete(id);
  });
  const send = (method, params) => new Promise((resolve, reject) => {
    waiting.set(++lastId, (error, result) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result)));
    socket.send(JSON.stringify({ id: lastId, method, params }));
  });

  const page = {
    send,
    async evaluate(work, argument) {
      const expression = `(${work})(${JSON.stringify(argument)})`;
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
      return result.value;
    },
    async see(selector) {
      for (const end = Date.now() + PATIENCE; !(await page.evaluate((wanted) => Boolean(document.querySelector(wanted)), selector)); await sleep(20)) {
        if (Date.now() > end) throw new Error(`Chromium 83 never showed ${selector}`);
      }
    },
    async goto(url) {
      await send("Page.navigate", { url });
      await page.see(".app");
    },
    setViewportSize: ({ width, height }) => send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: true }),
    /** Where a finger would aim, so that an element with no size is missed. */
    async centre(selector) {
      await page.see(selector);
      await page.see(".tap-shield[hidden]");
      return page.evaluate(async (wanted) => {
        const element = document.querySelector(wanted);
        element.scrollIntoView({ block: "nearest" });
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }, selector);
    },
    /** A tap on one element, or a drag from one to another. */
    async touch(from, to) {
      const points = [await page.centre(from), to && (await page.centre(to))];
      await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [points[0]] });
      if (to) await send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [points[1]] });
      await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    async screenshot({ path }) {
      writeFileSync(path, (await send("Page.captureScreenshot")).data, "base64");
    },
  };
  await send("Runtime.enable");
  await send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-reduced-motion", value: "reduce" }] });
  await page.setViewportSize({ width: 360, height: 800 });
  return page;
}
