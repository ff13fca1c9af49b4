// The browser host answers only its own user.
import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { startApp } from "./harness.js";

const UPGRADE = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": "13", "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==" };

async function code(url, headers = {}) {
  const request = get(url, { headers, agent: false });
  const [response] = await Promise.race([once(request, "response"), once(request, "upgrade")]);
  response.socket.destroy();
  return response.statusCode;
}

test("the page and its socket need the secret, and the app's own Host and Origin", async (t) => {
  const { url } = await startApp(t);
  const { origin, hostname, port } = new URL(url);
  assert.equal(hostname, "127.0.0.1");
  assert.equal(await code(url), 200);
  assert.equal(await code(`${url}socket`, { ...UPGRADE, origin }), 101);
  for (const path of ["/", `/${"0".repeat(32)}/`, "/x/socket", "/x/download"]) assert.equal(await code(origin + path), 403, path);
  assert.equal(await code(url, { host: `example.test:${port}` }), 403);
  for (const other of ["http://example.test", "null", "http://127.0.0.1:1"]) {
    assert.equal(await code(`${url}socket`, { ...UPGRADE, origin: other }), 403, other);
  }
});
