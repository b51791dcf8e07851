// The suite imports fs.globSync, which came with Node.js 22, for a command that we do not run.
// This lets it load on the Node.js of a Linux distribution.
import fs from "node:fs";
import { register } from "node:module";

const asURL = (source) => "data:text/javascript," + encodeURIComponent(source);
const patched = asURL(`export * from "node:fs"; export { default } from "node:fs"; export let globSync;`);
if (!fs.globSync) {
  register(asURL(`export const resolve = (name, context, next) => next(name === "fs" ? ${JSON.stringify(patched)} : name, context);`));
}
