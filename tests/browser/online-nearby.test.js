// Two apps find each other by multicast DNS. The test runs itself again inside a network namespace
// of its own, so that nothing is announced on a real network.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser, myTurn, openPhone, play, says, startApp, tap } from "./harness.js";

const NAMESPACE = ["--map-root-user", "--net"];
const NETWORK = `ip link set lo up && ip link add wlan0 type veth peer name other &&
  ip address add 10.77.0.1/24 dev wlan0 && ip link set other up && ip link set wlan0 up`;

async function findAndPlay(t) {
  const browser = await launchBrowser(t);
  const open = async (name) => {
    const app = await startApp(t, { env: { XIANGQI_HOST_ADDRESS: undefined } });
    const page = await openPhone(t, app.url, { browser });
    await tap(page, "play-online");
    await page.getByTestId("online-name").fill(name);
    return page;
  };
  const [host, guest] = [await open("Lan"), await open("Wei")];
  await tap(host, "online-host", "online-start");
  await says(host, "online-link", "http://10.77.0.1:");
  await says(guest, "online-nearby", "Lan");
  // An answer over loopback or IPv6 would now and then hide the game.
  const groups = (device) => execFileSync("ip", ["maddress", "show", "dev", device], { encoding: "utf8" });
  assert.match(groups("wlan0"), /224\.0\.0\.251/);
  assert.doesNotMatch(groups("wlan0"), /ff02::fb/);
  assert.doesNotMatch(groups("lo"), /224\.0\.0\.251|ff02::fb/);

  await tap(guest, "online-nearby");
  await says(host, "question", "Wei wants to play");
  await tap(host, "decline");
  await says(guest, "status", "declined");
  await tap(guest, "online-back", "online-nearby");
  await says(guest, "status", "Waiting for the host");
  await tap(host, "accept");
  await myTurn(host);
  await play(host, "h2e2");
  await myTurn(guest);
  await says(guest, "seat-red", "Lan");
}

function inOwnNamespace(t) {
  if (spawnSync("unshare", [...NAMESPACE, "true"]).status !== 0) return t.skip("this machine does not allow network namespaces");
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, NODE_TEST_CONTEXT: undefined };
  const again = [process.execPath, fileURLToPath(import.meta.url), "inside"];
  const run = spawnSync("unshare", [...NAMESPACE, "sh", "-c", `${NETWORK} && exec "$@"`, "-", ...again], { env, encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
}

test("a nearby game is listed, and its host declines a guest and then accepts", process.argv[2] === "inside" ? findAndPlay : inOwnNamespace);
