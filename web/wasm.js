// Loads a program's wasm.
import { say } from "./boot-words.js";

const WASM_SIGNATURE = "\0asm";

/**
 * @param {Source["load"]} load
 * @param {string} program
 */
export async function loadWasm(load, program) {
  const file = `${program}.wasm`;
  const bytes = await load(file);
  const signature = String.fromCharCode(...bytes.subarray(0, WASM_SIGNATURE.length));
  if (signature !== WASM_SIGNATURE) throw new Error(say("boot_replaced", { file }));
  return bytes;
}
