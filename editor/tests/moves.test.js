// The timeline, the table of moves, the character, and graphs of real size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, example, ROOT, startEditor } from "./support.js";

const MODEL = readFileSync(join(ROOT, "examples/hero/hero.glb"));
const HERO = { "hero.desm": example("hero/hero.desm"), "hero.desm.layout": example("hero/hero.desm.layout") };
const FIGHTER = { "fighter.desm": example("fighter/fighter.desm") };

async function open(t, files) {
  const editor = await startEditor(t, files);
  const { page } = editor;
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.reload();
  await page.locator("[data-state]").first().waitFor();
  const saved = async (file, pattern) => {
    await eventually(
      () => page.keyboard.press("Control+s").then(() => editor.read(file)),
      (text) => assert.match(text, pattern),
    );
  };
  return {
    ...editor,
    saved,
    choose: (name) => page.getByRole("treeitem", { name, exact: true }).click(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    caption: (pattern) =>
      eventually(
        () => page.locator(".viewport p").textContent(),
        (it) => assert.match(it, pattern),
      ),
  };
}

/** Runs in the page: the states that are out of sight, or whose names are hidden, cut or under 11 px. */
function illegible() {
  const frame = document.querySelector(".canvas").getBoundingClientRect();
  return [...document.querySelectorAll(".state")].flatMap((state) => {
    const [box, name] = [state.getBoundingClientRect(), state.querySelector(".id")];
    const { fontSize, visibility } = getComputedStyle(name);
    const size = (parseFloat(fontSize) * box.width) / state.offsetWidth;
    const isIn =
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom;
    return isIn && size >= 11 && visibility === "visible" && name.scrollWidth <= name.clientWidth
      ? []
      : name.title;
  });
}

for (const [name, files] of Object.entries({ hero: HERO, fighter: FIGHTER })) {
  test(`the ${name} opens whole and legible on a laptop, with no 3D code`, async (t) => {
    const { page } = await open(t, files);
    assert.deepEqual(await page.evaluate(illegible), []);
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
    assert.ok(
      loaded.some((it) => it.includes("editor.js")) && !loaded.some((it) => it.includes("preview.js")),
    );
  });
}

test("a chip is an arrow while it is selected, and a parent is entered and left", async (t) => {
  const { page, choose } = await open(t, FIGHTER);
  const arrow = page.locator('.edge[data-from="alive/normals/jab"][data-to="alive/neutral/stand"]');
  assert.equal(await arrow.count(), 0);
  await choose("jab");
  await arrow.waitFor({ state: "attached" });
  await page.getByRole("treeitem", { name: "specials" }).dblclick();
  await page.locator('[data-state="alive/normals"]').waitFor({ state: "detached" });
  await page.getByLabel("Breadcrumbs").getByRole("button", { name: "Machine" }).click();
  await page.locator('[data-state="alive/normals"]').waitFor();
  await page.getByLabel("Search").fill("spinH");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "100%" }).waitFor();
});

test("long names keep the ends in which they differ", async (t) => {
  const names = ["Left", "Right"].map((end) => `Locomotion_Grounded_Armed_TwoHanded_Strafe_Crouched_${end}`);
  const text = `<stateMachine>${names.map((id) => `<state id='${id}'/>`).join("")}</stateMachine>`;
  const { page } = await open(t, {
    "m.desm": text
      .replace(">", `><initialState>${names[0]}</initialState>`)
      .replace("/>", `><transition event='go' state='${names[1]}'/></state>`),
  });
  assert.deepEqual(await page.evaluate(illegible), []);
  assert.match((await page.locator(".id").allTextContents()).join(), /^….*_Left,….*_Right$/);
});

test("a hit window is dragged by frames, and undone in one step", async (t) => {
  const { page, choose, saved } = await open(t, FIGHTER);
  await choose("jab");
  const [start, end] = ["start", "end"].map((it) => page.getByRole("slider", { name: `hitboxOn ${it}` }));
  const [from, to] = [await start.boundingBox(), await end.boundingBox()];
  const frame = (to.x - from.x) / 2;
  await page.mouse.move(from.x + 4, from.y + 8);
  await page.mouse.down();
  await page.mouse.move(from.x + 4 - 2.2 * frame, from.y + 8, { steps: 5 });
  await page.mouse.up();
  await saved("fighter.desm", /id='jab'.*startup='2f' active='4f' recovery='7f'/);
  await end.press("ArrowRight");
  await saved("fighter.desm", /id='jab'.*startup='2f' active='5f' recovery='7f'/);
  for (let step = 0; step < 2; step++) await page.keyboard.press("Control+z");
  await saved("fighter.desm", /id='jab'.*startup='4f' active='2f' recovery='7f'/);
  await page.getByLabel("New track").selectOption("lock");
  await page.getByRole("slider", { name: "locked below 1 end" }).press("Delete");
  await page.getByText("locked below 1").waitFor({ state: "detached" });
  await saved("fighter.desm", /id='jab'.*stun='13f'\/>\s*<\/state>/);
});

test("the table is sorted and edited in place", async (t) => {
  const { page, tab, saved } = await open(t, FIGHTER);
  await tab("Moves");
  for (let click = 0; click < 2; click++) await page.getByRole("button", { name: "damage" }).click();
  assert.equal(await page.getByRole("rowheader").first().textContent(), "super");
  for (const [label, text] of [
    ["Start-up", "11"],
    ["damage", "95"],
    ["stun", "27"],
  ]) {
    await page.getByLabel(`${label} of fierce`, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  await saved("fighter.desm", /id='fierce'.*startup='11f' active='4f' recovery='18f' damage='95' stun='27f'/);
  await page.getByLabel("Active of fierce", { exact: true }).fill("soon");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("Type a number of frames.").waitFor();
});

test("scrubbing poses the model, and keys play it with blends, layers and kept presses", async (t) => {
  const { page, choose, tab, caption } = await open(t, { ...HERO, "hero.glb": MODEL });
  await choose("slash");
  await tab("Character");
  await caption(/^Slash$/);
  const picture = () => page.locator(".viewport canvas").screenshot();
  const first = await picture();
  await page.getByLabel("Playhead").click({ position: { x: 250, y: 8 } });
  await eventually(picture, (it) => assert.ok(!it.equals(first)));

  await page.getByRole("button", { name: "Play with keys" }).click();
  await caption(/^Idle$/);
  await page.keyboard.down("w");
  await page.keyboard.down("a");
  await caption(/^Run \+ Aim$/);
  await page.keyboard.up("w");
  await page.keyboard.up("a");
  await caption(/^Idle$/);
  await page.getByRole("button", { name: "Hold" }).click();
  await tab("Run");
  const step = async (frames) => {
    for (let frame = 0; frame < frames; frame++)
      await page.getByRole("button", { name: "Step", exact: true }).click();
  };
  await page.keyboard.press("j");
  await step(1);
  await caption(/^Slash 40% \+ Idle 60%$/);
  await step(4);
  await page.keyboard.press("j");
  await step(2);
  await page.locator(".press.kept").getByText("attack").waitFor();
  assert.equal(await page.getByLabel("Playhead").getAttribute("aria-valuenow"), "0.14");
  await step(8);
  await caption(/Slash/);
  await choose("backslash");
  await choose("slash");
  await page.locator(".press.taken").getByText("taken after 0.2 s").waitFor();
});

test("a model is picked and remembered, and a broken one says why", async (t) => {
  const files = { ...HERO, "art/cut.glb": MODEL.subarray(0, 500), "art/whole.glb": MODEL };
  const { page, tab, choose, caption, saved } = await open(t, files);
  await tab("Character");
  await caption(/No model/);
  await page.getByLabel("Model", { exact: true }).selectOption("art/cut.glb");
  await caption(/art\/cut.glb cannot be shown/);
  await choose("thrust");
  await page.getByRole("slider", { name: "hitboxOn start" }).waitFor();
  await page.getByLabel("Model", { exact: true }).selectOption("art/whole.glb");
  await caption(/^Thrust$/);
  await saved("hero.desm.layout", /"model":"art\/whole.glb"/);
});

test("with no WebGL the model still gives its clips' lengths", async (t) => {
  const { page, choose, caption } = await open(t, { ...HERO, "hero.glb": MODEL });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  });
  await page.reload();
  await choose("thrust");
  await caption(/no WebGL/);
  await page.locator(".bar.clip").getByText("0.9 s").waitFor();
});

test("a longer start-up moves the lock and the cancel too", async (t) => {
  const { page, tab, saved } = await open(t, HERO);
  await tab("Moves");
  await page.getByLabel("Start-up of slash", { exact: true }).fill("0.2");
  await page.keyboard.press("Enter");
  await saved("hero.desm", /committed='0.3'.*\s*<transition event='attack' after='0.4' before='0.6'/);
});

test("a transition on a clip's event opens when the clip sends it", async (t) => {
  const { page } = await open(t, {
    "m.desm": `<stateMachine rate='60'><initialState>cut</initialState><state id='idle'/>
      <clip name='Cut' length='0.5'/><state id='cut'><animation clip='Cut' loop='false'/>
      <transition event='animation.finished' state='idle'/></state></stateMachine>`,
  });
  await page.locator('[data-state="cut"] .id').click();
  assert.match(await page.locator(".bar.event").getAttribute("title"), /^30f/);
});

test("zoomed out, the start is marked and a guard keeps its not", async (t) => {
  const { page } = await open(t, HERO);
  const mark = page.locator(".initial-mark").first();
  assert.notEqual(await mark.evaluate((it) => getComputedStyle(it).backgroundColor), "rgba(0, 0, 0, 0)");
  const labels = await page
    .locator(".transition:not(.chip)")
    .evaluateAll((all) => all.map((it) => [it.textContent, it.querySelector(".in-brief")?.dataset.text]));
  const negated = labels.filter(([whole]) => whole.startsWith("[not "));
  assert.ok(negated.length > 0 && negated.every(([, brief]) => brief.startsWith("not ")), `${negated}`);
});
