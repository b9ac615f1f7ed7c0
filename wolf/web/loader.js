// Fetches the game, showing how far it has got, and starts it.

import init, { start } from "./wolf.js";
import { language, words } from "./words.js";

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const progress = /** @type {HTMLProgressElement} */ (find("progress"));
const files = new URL("./", import.meta.url).href;
const query = new URLSearchParams(location.search);

/**
 * Covers the game with a message. The first one stays: what fails after it is only its result.
 * @param {import("./words.js").Message} message
 * @param {unknown} cause
 */
function stop(message, cause = "") {
  const button = find("button");
  if (!button.hidden) return;
  find("#message").textContent = words[message];
  find("#cause").textContent = cause instanceof Error ? cause.message : String(cause);
  button.textContent = message === "flight" ? words.play : words.reload;
  button.onclick = () => (message === "flight" ? location.assign(location.pathname) : location.reload());
  [find("#cover").hidden, button.hidden, progress.hidden] = [false, false, true];
}

/**
 * @param {string | URL} address
 * @returns {Promise<Response>}
 */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * The game is compressed in its file, since not every host compresses what it sends.
 * @returns {Promise<Response>}
 */
async function download() {
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const count = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const { body } = await get(`${files}game.bin`);
  const program = body?.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The leaderboard is the publisher's choice, in a file beside the page. No part of a link can name one.
 * @returns {Promise<URL | undefined>}
 */
async function leaderboard() {
  const { server } = await (await get("server.json")).json();
  return server ? new URL(server.replace(/\/*$/, "/"), location.href) : undefined;
}

/**
 * @param {URL | undefined} server
 * @returns {Promise<Uint8Array | undefined>} The flight that the link asks to watch or race.
 */
async function linkedFlight(server) {
  const id = query.get("watch") || query.get("race");
  if (!id || !server) return undefined;
  const response = await get(new URL(`replays/${Number.parseInt(id, 10)}`, server));
  return new Uint8Array(await response.arrayBuffer());
}

async function main() {
  document.documentElement.lang = language;
  find("#message").textContent = words.loading;
  find("#turn p").textContent = words.turn;
  if (!document.createElement("canvas").getContext("webgl2")) return stop("webgl");
  Object.assign(window, { wolfFailed: (/** @type {string} */ cause) => stop("failed", cause) });
  canvas.addEventListener("webglcontextlost", () => {
    dispatchEvent(new Event("endgame"));
    stop("lost");
  });

  const [server] = await Promise.all([leaderboard(), download().then((game) => init({ module_or_path: game }))]);
  const recording = await linkedFlight(server).catch((error) => stop("flight", error));
  if (!find("button").hidden) return undefined;
  const options = {
    files,
    server: server?.href,
    rival: query.has("race") ? (query.get("rival") || "").slice(0, 48) : undefined,
    newgrounds_session: query.get("ngio_session_id"),
    phone: matchMedia("(pointer: coarse)").matches,
  };
  start(canvas, JSON.stringify(options), recording || undefined);
  find("#cover").hidden = find("button").hidden;
  return canvas.focus();
}

main().catch((error) => stop("failed", error));
