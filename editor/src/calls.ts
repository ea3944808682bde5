// The calls that change the open file. They reach the server one after the other.
import { call, Refusal, TAB } from "./api";
import type { About, CopyCall, Edit, FileCall, Reply, Selection, View } from "./protocol";
import { complain, forgiving, NOTHING, tell, useEditor } from "./store";
import { changedView } from "./view";

/** The view that the user acted on. The server finds the subjects of an edit in that one. */
export type Seen = Partial<Pick<View, "file" | "revision">>;

let queue: Promise<unknown> = Promise.resolve();

/** Resolves when all calls so far have been answered. */
export const settled = (): Promise<unknown> => queue;

function about(seen: Seen): About {
  const { view } = useEditor.getState();
  const file = seen.file ?? view?.file ?? "";
  const has = view?.file === file ? view.revision : null;
  return { file, revision: seen.revision ?? has ?? 0, has, tab: TAB };
}

/** A key is a place, which something else may have taken. So the selection goes by identity. */
function followed(selection: Selection, old: View | null, view: View): Selection {
  if (old?.file !== view.file) return NOTHING;
  const follow = (list: "states" | "transitions"): string[] => {
    if (old[list] === view[list] || selection[list].length === 0) return selection[list];
    const identities = new Map(old[list].map((it) => [it.key, it.identity]));
    const keys = new Map(view[list].map((it) => [it.identity, it.key]));
    return selection[list].flatMap((key) => keys.get(identities.get(key) ?? "#") ?? []);
  };
  return { states: follow("states"), transitions: follow("transitions") };
}

function show({ view: whole, changes, made }: Reply): void {
  const { view: old, selection } = useEditor.getState();
  const view = whole ?? changedView(old!, changes!);
  useEditor.setState({ view, selection: made ?? followed(selection, old, view) });
}

function savedNotice(): string {
  const hasErrors = useEditor.getState().view?.findings.some(({ severity }) => severity === "error");
  return hasErrors ? "Saved. It has errors, so a game will not load it." : "Saved.";
}

/** Makes a call after those before it. A refusal is shown, and gives false. */
export function act(request: FileCall, seen: Seen = {}): Promise<boolean> {
  const forgive = forgiving();
  const turn = queue.then(async () => {
    const subject = about(seen);
    try {
      const reply = await call<Reply | null>(request.call, { ...subject, ...request });
      if (useEditor.getState().isOffline) useEditor.setState({ isOffline: false });
      if (!reply) return true;
      // A field may send its text after another file has been opened.
      if (subject.has !== null || ["open", "create"].includes(request.call)) show(reply);
      if (request.call !== "poll" && request.call !== "save") forgive();
      if (reply.problems.length > 0) complain(reply.problems.join(" "));
      const notices = [...(request.call === "save" ? [savedNotice()] : []), ...reply.notices];
      if (notices.length > 0) tell(notices.join(" "));
      return true;
    } catch (problem) {
      complain(problem);
      // Another tab or program has changed the file.
      if (problem instanceof Refusal && problem.status === 409) void act({ call: "poll" });
      return false;
    }
  });
  queue = turn;
  return turn;
}

/** Edits the open file, as one step of undo. What the edits made is selected afterwards. */
export function edit(...edits: Edit[]): Promise<boolean> {
  const { view } = useEditor.getState();
  return act({ call: "edit", edits }, { file: view?.file, revision: view?.revision });
}

/** As `edit`, for the view of this render, however much later it is called. */
export function useEdit(): (...edits: Edit[]) => Promise<boolean> {
  const file = useEditor(({ view }) => view?.file);
  const revision = useEditor(({ view }) => view?.revision);
  return (...edits) => act({ call: "edit", edits }, { file, revision });
}

/** The states and transitions as text, for the clipboard and the `paste` edit. */
export function copy(selection: Selection, isCut = false): Promise<string> {
  return call<string>("copy", { ...about({}), ...selection, isCut } satisfies CopyCall);
}
