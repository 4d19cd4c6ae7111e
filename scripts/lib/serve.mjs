// Serves dist/ and prints its address. With --lan, other devices on the network can open it too.
// With --watch, dist/ is built again at each change for as long as it is served.
import { networkInterfaces } from "node:os";
import { listen, siteHandler } from "./static-server.mjs";
import { buildAtEachChange } from "./watch.mjs";

const options = process.argv.slice(2);
const lan = options.includes("--lan");
const host = lan ? "0.0.0.0" : "127.0.0.1";
const port = Number(process.env.PORT ?? 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a whole number from 0 to 65535, not ${process.env.PORT}.`);
  process.exit(2);
}

const { server, origin } = await listen(siteHandler(), { port, host }).catch((error) => {
  console.error(`Port ${port} cannot be used (${error.code}), so another is.`);
  return listen(siteHandler(), { host });
});
const lines = [`Turnwise is at ${origin}/  (Ctrl-C stops it)`];
if (lan) {
  const addresses = Object.values(networkInterfaces()).flat().filter(({ family, internal }) => family === "IPv4" && !internal);
  lines.push(...addresses.map(({ address }) => `Phones on this network can open http://${address}:${server.address().port}/`));
  if (addresses.length === 0) lines.push("Phones cannot reach it: this machine is on no network.");
}
console.log(lines.join("\n"));

if (options.includes("--watch")) buildAtEachChange();
