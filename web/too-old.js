// Runs first, and shows index.html's advice to a browser that is too old for the rest.
// It is written in ES5, and published as it is, so that any browser can read it.
(function () {
  function showAdvice() {
    var advice = document.getElementById("too-old");
    var waiting = document.getElementById("waiting");
    if (!advice || !waiting) return;
    advice.removeAttribute("hidden");
    waiting.setAttribute("hidden", "");
    document.documentElement.removeAttribute("data-arriving");
  }

  // Both features arrived shortly before the oldest browsers that package.json names.
  if (!("HTMLDialogElement" in window && "structuredClone" in window)) showAdvice();

  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) showAdvice();
  });
  // boot.js sends this when the wasm does not compile.
  window.addEventListener("turnwise-too-old", showAdvice);
})();
