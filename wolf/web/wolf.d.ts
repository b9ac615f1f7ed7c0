// What wasm-bindgen makes of wolf/src/browser.rs.

export default function init(options: { module_or_path: Response }): Promise<unknown>;
export function start(canvas: HTMLCanvasElement, options: string, recording?: Uint8Array): void;
