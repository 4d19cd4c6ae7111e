// Serves dist/ and prints its address.
import { listen, siteHandler } from "./static-server.mjs";

const port = Number(process.env.PORT ?? 8080);
const { origin } = await listen(siteHandler(), { port }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${port} is taken, so another is used.`);
  return listen(siteHandler());
});
console.log(`Turnwise is at ${origin}/  (Ctrl-C stops it)`);
