// Makes the copy of the single file that Share downloads.
import { say } from "./boot-words.js";
import { language } from "./language.js";

/**
 * The single file, made to open at `link`: a file sent by chat carries no parameters.
 * @param {Source} source
 * @param {string} link
 * @param {string} online Where to go if the file cannot run.
 */
export async function fileToSend(source, link, online) {
  const file = new TextDecoder().decode(await source.load("turnwise.html"));
  // A file preview that runs no scripts cannot choose a language, so it gets the sender's.
  const inLanguage = file.replace(/<html lang="[^"]*"/, `<html lang="${language()}"`);
  const withLink = inLanguage.replace(/(<meta name="turnwise-link" content=")[^"]*/, (_, start) => start + encodeURIComponent(link));
  return withLink.replace(/(<p id="online">).*?(<\/p>)/, (_, start, end) => start + onlineAdvice(online) + end);
}

/**
 * What a preview that runs no scripts shows of `link`, as HTML.
 * @param {string} link
 */
function onlineAdvice(link) {
  const isPublished = /^https?:\/\/(?!(localhost|127\.[\d.]+|\[::1\])[:/?])/i.test(link);
  if (!isPublished) return say("boot_file_ask");
  const escaped = link.replace(/[&<>"\s]/g, (character) => `&#${character.charCodeAt(0)};`);
  return say("boot_file_online", { link: `<a href="${escaped}">${escaped}</a>` });
}
