// An imitation of Moodle's SCORM 1.2 player, for one student. docs/reference/stored-formats.md lists what it imitates.
// crates/app/tests/app/moodle.rs is the same host for native tests, and also checks each value's format.
import { json } from "node:stream/consumers";
import { filesHandler, htmlPage, launchPath, packageFiles, untilStarted } from "./gradebooks.js";

const STATUS = "cmi.core.lesson_status";

/** Runs in the player's page, which never learns more than it was loaded with. */
function startPlayer(cache) {
  let countedAsSent = { ...cache };
  const isChanged = ([element, value]) => {
    const old = countedAsSent[element];
    return element.includes(".score.") ? parseFloat(old) !== parseFloat(value) : old !== value;
  };
  const seconds = (time = "0") => time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  function commit() {
    const changes = Object.fromEntries(Object.entries(cache).filter(isChanged));
    countedAsSent = { ...cache };
    const request = new XMLHttpRequest();
    request.open("POST", "/commit", false);
    try {
      request.send(JSON.stringify(changes));
    } catch {
      navigator.sendBeacon("/commit", JSON.stringify(changes));
    }
    return "true";
  }
  window.API = {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "0",
    LMSGetValue: (element) => cache[element] ?? "",
    LMSSetValue(element, value) {
      cache[element] = value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (cache["cmi.core.lesson_status"] === "not attempted") cache["cmi.core.lesson_status"] = "completed";
      cache.totalSeconds = (cache.totalSeconds ?? 0) + seconds(cache["cmi.core.session_time"]);
      return commit();
    },
  };
}

/** A Moodle that holds an unzipped package. It leaves the package 450 px of height. */
export async function moodleSite(serve, files) {
  const attemptsByItem = {};
  const attempts = () => (attemptsByItem[files["imsmanifest.xml"].match(/<item identifier="([^"]+)"/)[1]] ??= [{}]);
  const record = () => attempts().at(-1);
  let commitsToLose = 0;

  function player(way) {
    if (way === "new-attempt" && record()[STATUS] === "completed") attempts().push({});
    const usualMode = record()[STATUS] === "completed" ? "review" : "normal";
    const laterEntry = record()["cmi.core.exit"] === "suspend" ? "resume" : "";
    const cache = {
      [STATUS]: "not attempted",
      "cmi.core.student_id": "ada",
      "cmi.core.student_name": "Student, Ada",
      "cmi.core.lesson_mode": way === "preview" ? "browse" : usualMode,
      "cmi.core.entry": STATUS in record() ? laterEntry : "ab-initio",
      ...record(),
      "cmi.core.session_time": "00:00:00",
    };
    return htmlPage(`<script>(${startPlayer})(${JSON.stringify(cache)})</script>
      <iframe id="work" title="Assignment" style="width: 100%; height: 450px; border: 0" src="${launchPath(files)}"></iframe>`);
  }

  const origin = await serve(async (request, response) => {
    const [, route, way] = request.url.split("/");
    if (route === "commit") {
      const changes = await json(request);
      if (commitsToLose > 0) commitsToLose--;
      else Object.assign(record(), changes);
      return void response.end();
    }
    filesHandler(route === "player" ? { [request.url]: player(way) } : packageFiles(files))(request, response);
  });

  return {
    record,
    loseCommits: (count) => void (commitsToLose = count),
    /** `way` is "enter", "preview" or "new-attempt". Gives the student's page. */
    async launch(page, way) {
      await page.goto(`${origin}/player/${way}`);
      return untilStarted(page.frameLocator("#work"));
    },
    exit: (page) => page.evaluate(() => document.querySelector("#work").remove()),
  };
}
