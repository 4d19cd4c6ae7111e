// Loads the messages that a program says.

/**
 * The bare board has a short catalogue of its own, so that it need not wait for every other view's words.
 * @param {Source} source
 * @param {string} program
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(source, program) {
  const file = program === "play-page" ? "play-page.en.ftl" : "en.ftl";
  return { language: "en", text: new TextDecoder().decode(await source.load(file)) };
}
