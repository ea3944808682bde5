// A designer tunes the fighter, whose moves are uses of templates.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, example, startEditor } from "./support.js";

const names = ["fighter.desm", "cancels.scenario", "duel.scenario"];
const FIGHTER = Object.fromEntries(names.map((name) => [name, example(`fighter/${name}`)]));

const inspector = (page) => page.locator(".inspector");
const field = (within, label) => within.getByLabel(label, { exact: true });

async function open(t, state) {
  const editor = await startEditor(t, FIGHTER);
  await editor.page.locator("[data-state]").first().waitFor();
  if (state) {
    await editor.page.getByLabel("Search").fill(state);
    await editor.page.keyboard.press("Enter");
  }
  return editor;
}

async function type(page, input, text) {
  await input.fill(text);
  await page.keyboard.press("Enter");
  await eventually(
    () => page.title(),
    (title) => assert.match(title, /^●/),
  );
}

async function saved(editor, pattern) {
  await editor.page.keyboard.press("Control+s");
  await eventually(
    () => editor.read("fighter.desm"),
    (text) => assert.match(text, pattern),
  );
}

test("an argument changes its use alone", async (t) => {
  const editor = await open(t, "roundhouse");
  const { page } = editor;
  assert.equal(await field(inspector(page), "height").getAttribute("placeholder"), "mid");
  await type(page, field(inspector(page), "height"), "high");
  await saved(editor, /id='roundhouse'><use [^>]* stun='25f' height='high'\/>/);
});

test("a bad argument is traced to its use, and a save says that the file will not load", async (t) => {
  const editor = await open(t, "roundhouse");
  const { page } = editor;
  const line = FIGHTER["fighter.desm"].split("id='roundhouse'")[0].split("\n").length;
  await type(page, field(inspector(page), "damage"), "plenty");
  await page.getByLabel("Findings").getByText(`used at fighter.desm:${line})`).waitFor();
  await saved(editor, /damage='plenty'/);
  await page.getByText("a game will not load it").waitFor();
});

test("a template's line changes the template, and says how many uses that has", async (t) => {
  const editor = await open(t, "roundhouse");
  const { page } = editor;
  await inspector(page)
    .getByRole("button", { name: /^after 36f/ })
    .click();
  await inspector(page).getByText("From the template move, which has 36 uses").waitFor();
  assert.equal(await field(inspector(page), "after").inputValue(), "$length");
  await type(page, field(inspector(page), "priority").first(), "0");
  await saved(editor, /<transition after='\$length' state='\$then' priority='0'\/>/);
});

test("a rename reaches templates and arguments", async (t) => {
  const editor = await open(t);
  const { page } = editor;
  await type(page, inspector(page).locator("input[value=canChain]"), "canLink");
  await inspector(page).locator("input[value=rage]").fill("fury");
  await page.keyboard.press("Enter");
  await inspector(page).locator("input[value=fury][data-settled]").waitFor();
  await saved(editor, /value='\$damage \+ fury'.*when='canLink'/s);
  assert.match(editor.moveset("test"), /2 passed, 0 failed/);
});

test("the simulator steps in the machine's frames, and shows a hit-stop", async (t) => {
  const { page } = await open(t);
  await page.getByRole("tab", { name: "Run" }).click();
  await page.getByRole("button", { name: "Start simulating" }).click();
  for (const name of ["lp", "Step", "contact", "Step"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByText("hit-stop 7f").waitFor();
  await page.locator(".debug-state", { hasText: "jab" }).getByText("1f", { exact: true }).waitFor();
});
