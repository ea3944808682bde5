// The columns of the table of moves: what each shows, sorts by, and edits.
import { elementAt } from "../inspector/schema";
import type { Edit, Move, NewTime, StateView, Time, View, XmlElement } from "../protocol";
import type { Path } from "../view";
import { explained, movedBy, numberOf, parsed, type Rate, withUnitOf } from "./times";

export interface Cell {
  text: string;
  /** What counts while the text is empty. */
  placeholder?: string;
  help?: string;
  /** With none it is read-only. It throws if the text makes no sense. */
  edit?: (text: string) => Edit;
}

export interface Row {
  move: Move;
  state: StateView;
}

export interface Column {
  title: string;
  isNumber?: boolean;
  cell: (row: Row) => Cell;
}

const EMPTY: Cell = { text: "" };
/** Arguments of these names are what the columns of frame data show and edit already. */
const FRAME_DATA = ["length", "startup", "active", "recovery"];

function attribute(element: XmlElement, at: Path, name: string): Required<Pick<Cell, "text" | "edit">> {
  return {
    text: element.attributes[name] ?? "",
    edit: (text) => ({ op: "setAttribute", at, name, value: text.trim() || null }),
  };
}

/** The children of a state that are written in the open file, with their paths. */
function written(view: View, { at, overrides }: StateView, tag: string): [XmlElement, Path][] {
  return [...(at ? [at] : []), ...overrides].flatMap((path) =>
    (elementAt(view.document, path)?.children ?? []).flatMap((child, index): [XmlElement, Path][] =>
      child.tag === tag ? [[child, [...path, index]]] : [],
    ),
  );
}

/** The time from `start` to `end`. A change moves `end`, and what is `later` with it. */
function span(
  { state, own }: Move,
  rate: Rate,
  start: Time | null | 0,
  end: Time | null,
  later: (Time | null)[],
): Cell {
  const from = start === 0 ? 0 : start?.seconds;
  if (from == null || !end) return EMPTY;
  if (end.seconds === null) return { text: start === 0 ? (end.written ?? "") : "" };
  const seconds = end.seconds - from;
  const edit = (text: string): Edit => {
    const wanted = parsed(text, rate);
    if (wanted === undefined) throw new Error(`Type a number of ${rate ? "frames" : "seconds"}.`);
    const first: NewTime = { ...end.handle!, seconds: from + wanted };
    const isListed = ({ handle }: Time): boolean =>
      [end, ...later].some(
        (it) => it?.handle?.item === handle?.item && it?.handle?.attribute === handle?.attribute,
      );
    const others = own.filter((it) => it.seconds! > end.seconds! - 1e-6 && !isListed(it));
    const moved = [...later, ...others].sort((a, b) => (a?.seconds ?? 0) - (b?.seconds ?? 0));
    return { op: "retime", state, times: [first, ...moved.flatMap((it) => movedBy(it, wanted - seconds))] };
  };
  return {
    text: numberOf(seconds, rate),
    help: `Ends at ${explained(end, rate)}`,
    ...(end.handle && { edit }),
  };
}

function argumentColumns(view: View, rows: Row[]): Column[] {
  const paramsOf = (use: XmlElement): View["templates"][number]["params"] =>
    view.templates.findLast(({ id }) => id === use.attributes.template)?.params ?? [];
  const all = rows.flatMap(({ state }) => written(view, state, "use")).flatMap(([use]) => paramsOf(use));
  const names = new Set(all.map(({ field }) => field.name).filter((name) => !FRAME_DATA.includes(name)));
  const count = (name: string): number => all.filter(({ field }) => field.name === name).length;
  return [...names]
    .sort((a, b) => count(b) - count(a))
    .map((name) => ({
      title: name,
      cell({ state }) {
        for (const [use, at] of written(view, state, "use")) {
          const param = paramsOf(use).find(({ field }) => field.name === name);
          const help = `An argument of ${use.attributes.template}`;
          if (!param) continue;
          const { text, edit } = attribute(use, at, name);
          const inItsUnit = (typed: string): Edit => edit(withUnitOf(text || (param.default ?? ""), typed));
          return { text, edit: inItsUnit, placeholder: param.default, help };
        }
        return EMPTY;
      },
    }));
}

/** The names of states. A parent stands for its children if all of them are there. */
function listed({ states }: View, keys: string[]): string {
  const names = keys.map((key) => {
    const state = states.find((it) => it.key === key);
    const siblings = states.filter(({ parent }) => parent === state?.parent);
    const isWhole = siblings.length > 2 && siblings.every((it) => keys.includes(it.key));
    return ((isWhole && states.find((it) => it.key === state?.parent)?.name) || state?.name) ?? key;
  });
  return [...new Set(names)].join(", ");
}

export function columnsOf(view: View, rows: Row[], rate: Rate): Column[] {
  const clip = ({ move, state }: Row): Cell => {
    const own = written(view, state, "animation").findLast(([it]) => it.attributes.clip === move.clips[0]);
    return own && move.clips.length === 1 ? attribute(...own, "clip") : { text: move.clips.join(", ") };
  };
  const tags = ({ move, state: { at } }: Row): Cell => {
    const element = at && elementAt(view.document, at);
    const own = element ? attribute(element, at, "tags") : { text: move.tags.join(" ") };
    const outer = move.outerTags.join(" ");
    return { ...own, placeholder: outer, help: outer && `The states around it add: ${outer}` };
  };
  const timed = (title: string, cell: (move: Move) => Cell): Column => ({
    title,
    isNumber: true,
    cell: ({ move }) => cell(move),
  });
  return [
    { title: "Clip", cell: clip },
    timed("Length", (it) => span(it, rate, 0, it.length, [])),
    timed("Start-up", (it) => span(it, rate, 0, it.opens, [it.closes, it.length])),
    timed("Active", (it) => span(it, rate, it.opens, it.closes, [it.length])),
    timed("Recovery", (it) => span(it, rate, it.closes, it.length, [])),
    { title: "Tags", cell: tags },
    ...argumentColumns(view, rows),
    {
      title: "Cancels into",
      cell: ({ move }) => ({ text: listed(view, move.cancels) }),
    },
  ];
}
