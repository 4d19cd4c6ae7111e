// A whole week: a teacher sets every kind of exercise, three students do it, and the marks come back in three ways.
import { downloadPackage, giveName, manifestFaults, pretextSite, scormSite, spliceSite } from "./gradebooks.js";
import { button, enter, expect, isSkipped, owned, pick, playToTheEnd, status, test } from "./support.js";

const KINDS = 9;
const BOARD_KINDS = [0, 1, 2];
const LEAST_N = 3;
const DECK_KINDS = [5, 6, 7];
const CARD_KINDS = [4, 5, 6, 7];

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
/** Two players take a card each, so Player 1 loses if the first red card is an odd one. */
const losses = (n, m) => (n < m ? 0 : choose(n - 1, m - 1) + losses(n - 2, m));

/** Three in five: finish if that is possible, or else leave the most ways to finish. */
async function beatTheComputer(scope) {
  const numbersOf = async (owner) => (await owned(scope, owner).allTextContents()).map(Number);
  const hasThree = (numbers) => numbers.some((a) => numbers.some((b) => b > a && numbers.includes(2 * b - a)));
  await pick(scope, 3);
  for (const replies of [1, 2]) {
    await expect(owned(scope, "Breaker")).toHaveCount(replies);
    const [mine, free] = [await numbersOf("Creator"), await numbersOf("free")];
    const worth = (move) => (hasThree([...mine, move]) ? 9 : free.filter((next) => hasThree([...mine, move, next])).length);
    await pick(scope, free.toSorted((a, b) => worth(b) - worth(a))[0]);
  }
  await expect(status(scope).first()).toContainText("Creator wins");
}

async function fillGaps(scope, slip) {
  const gaps = scope.getByRole("textbox", { name: "Missing top" });
  await expect(gaps).toHaveCount(3);
  for (const gap of await gaps.all()) {
    const [n, m] = (await gap.getAttribute("aria-label")).match(/\d+/g).map(Number);
    await gap.fill(String(losses(n, m) - slip));
  }
  await gaps.last().press("Enter");
}

const type = (text) => (scope) => enter(scope.getByRole("textbox", { name: "Your answer" }), text);

const playAs = (side, play) => async (scope) => {
  if (await button(scope, "Play again").count()) await button(scope, "Play again").click();
  await button(scope, `Play as ${side}`).click();
  await play(scope);
};

const seatAndCount = (seat, count) => async (scope) => {
  await scope.getByLabel("Which player?").fill(seat);
  await enter(scope.getByLabel("In how many orders?"), count);
};

/** The marked exercises, in the order of their kinds. */
const ANSWERS = [
  { right: beatTheComputer, wrong: (scope) => pick(scope, 1).then(() => playToTheEnd(scope)) },
  { right: (scope) => pick(scope, 3), wrong: (scope) => pick(scope, 1) },
  { right: playAs("Creator", beatTheComputer), wrong: playAs("Breaker", playToTheEnd) },
  { right: type("5"), wrong: type("6") },
  { right: (scope) => fillGaps(scope, 0), wrong: (scope) => fillGaps(scope, 1) },
  { right: type("9"), wrong: type("8") },
  { right: type("3/5"), wrong: type("0.5") },
  { right: seatAndCount("1", "9"), wrong: seatAndCount("2", "6") },
];

/** Each letter is a try: r is right, w is wrong, and u is a game left unfinished. A second try earns half. */
const STUDENTS = [
  { name: "ada", tries: ["r", "r", "r", "r", "r", "r", "r", "r"], marks: 8 },
  { name: "ben", tries: ["w", "wr", "wr", "w", "wr", "r", "w", "r"], marks: 3.5 },
  { name: "cy", tries: ["u", "", "w", "r", "w", "", "wr", ""], marks: 1.5 },
];

async function doHomework(scope, { tries, marks }) {
  for (const [index, letters] of tries.entries()) {
    await scope.getByRole("button", { name: `Exercise ${index + 1}, ` }).click();
    for (const letter of letters) {
      if (letter === "u") {
        await pick(scope, 3);
        await expect(owned(scope, "Breaker")).toHaveCount(1);
        continue;
      }
      await ANSWERS[index][letter === "r" ? "right" : "wrong"](scope);
      await expect(scope.locator(".set-exercise .verdict")).toContainText(letter === "r" ? "Right." : "Not this time.");
    }
  }
  await button(scope, "Hand in").click();
  await expect(scope.getByText(`${marks} of 8 marks`)).toBeVisible();
}

test("the marks that three students send by SCORM or by SPLICE agree with their hand-ins", async ({ page, open, serve }) => {
  test.slow();
  await open("?view=teach");
  for (let index = 0; index < KINDS; index++) {
    await button(page, "Add an exercise").click();
    await page.getByLabel("Kind").selectOption({ index });
    if (index <= LEAST_N) await enter(page.getByLabel(/\(k\)$/), "3");
    // Only 3 wins on this board, in its mirror image too.
    if (BOARD_KINDS.includes(index)) await enter(page.getByLabel(/\(n\)$/), "5");
    if (CARD_KINDS.includes(index)) await enter(page.getByLabel("Players (p)"), "2");
    if (DECK_KINDS.includes(index)) await page.getByLabel("Give each student their own numbers").uncheck();
    await button(page, "Add to the assignment").click();
  }
  const { files } = await downloadPackage(page);
  expect(await manifestFaults(files["imsmanifest.xml"])).toEqual([]);
  await button(page, "Link or embed").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const course = await scormSite(serve, files);
  const handIns = [];
  const [ada, ben, cy] = STUDENTS;
  for (const student of [ada, cy]) {
    const { scope, leave } = await course.visit(page, { student: student.name });
    await doHomework(scope, student);
    handIns.push(await scope.getByLabel("Your hand-in").inputValue());
    const completion = student === ada ? "completed" : "incomplete";
    expect(await leave()).toMatchObject({ score: String((100 * student.marks) / 8), status: completion });
  }

  const book = await (isSkipped("PreTeXt") ? spliceSite : pretextSite)(page, serve, `${link}&embed=1`);
  await giveName(book.scope, "Student, ben");
  await doHomework(book.scope, ben);
  const score = book.score ?? (async () => 100 * (await book.reports()).at(-1).score);
  await expect.poll(score).toBeCloseTo((100 * ben.marks) / 8, -0.1);
  handIns.push(await book.scope.getByLabel("Your hand-in").inputValue());

  await page.goto(link.replace("view=assignment", "view=marks"));
  await page.getByLabel("Paste hand-ins").fill(handIns.join("\n"));
  await button(page, "Mark").click();
  for (const { name, marks } of STUDENTS) {
    await expect(page.getByRole("row", { name: `Student, ${name}` }).getByRole("cell").first()).toHaveText(String(marks));
  }
  await expect(page.getByRole("row", { name: "Student, ben" }).getByRole("cell").nth(2)).toHaveText("0.5 2 tries");
});
