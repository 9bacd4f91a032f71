import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFormat } from "../../../../../src/core/formats";
import { deckDesignIds, type DeckList, deckListOf } from "../../../../../src/modes/pepemon/engine";
import { deckListFormat, deckListLines } from "../../../../../src/modes/pepemon/formats/deck-list";
import { download, readFile } from "../../../lib/files";
import { useAttempt } from "../../../lib/use-attempt";
import { Dialog } from "../../../ui/dialog";
import { FileButton, SelectField } from "../../../ui/forms";
import { Problem } from "../../../ui/status";
import type { Contender, CatalogueDesign } from "../contenders";
import { droppedList } from "./dropped-list";
import type { Draft } from "./use-draft";

interface PasteDialogProps {
  /** Its list is the placeholder. */
  example: Contender;
  onList(text: string): void;
  onClose(): void;
}

function PasteDialog({ example, onList, onClose }: PasteDialogProps) {
  const [text, setText] = useState("");
  const { attempt, problem } = useAttempt();
  const take = () => {
    onList(text);
    onClose();
  };
  return (
    <Dialog title="Paste a deck list" onClose={onClose}>
      <textarea
        aria-label="Deck list"
        rows={10}
        autofocus
        spellcheck={false}
        placeholder={deckListLines(deckListOf(example)).join("\n")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem text={problem} />
      <button class="primary" onClick={() => attempt(take)}>
        Use this list
      </button>
    </Dialog>
  );
}

/** Calls `onText` for text that is pasted outside any field. */
function usePaste(onText: (text: string) => void): void {
  useEffect(() => {
    function hear({ target, clipboardData }: ClipboardEvent) {
      const text = clipboardData?.getData("text/plain");
      if (text && !(target instanceof Element && target.closest("input, textarea, dialog"))) onText(text);
    }
    addEventListener("paste", hear);
    return () => removeEventListener("paste", hear);
  });
}

interface TemplatesProps {
  catalogue: CatalogueDesign[];
  starters: Contender[];
  draft: Draft;
  deck?: Contender;
  /** More fields for its row. */
  children?: ComponentChildren;
}

/** Starts the builder from a starter deck, a file or pasted text, and exports its deck. */
export function Templates({ catalogue, starters, draft, deck, children }: TemplatesProps) {
  const { attempt, problem } = useAttempt();
  const [notes, setNotes] = useState<string[]>();
  const take = (list: DeckList & { notes?: string[] }) => {
    draft.startOver(deckDesignIds(list, catalogue).map((id) => catalogue[id - 1]));
    setNotes(list.notes);
  };
  const takeText = (text: string) => take(readFormat(deckListFormat(catalogue), text));
  const takeFile = (file: File) => attempt(() => readFile(deckListFormat(catalogue), file).then(take));
  // The dialog shows its own problem. A list that it accepts ends an earlier one here.
  const takePasted = (text: string) => {
    takeText(text);
    void attempt(() => undefined);
  };
  const [isPasting, setIsPasting] = useState(false);
  usePaste((text) => attempt(() => takeText(text)));

  const dropped = droppedList.use();
  useEffect(() => {
    if (!dropped) return;
    droppedList.set(undefined);
    void takeFile(dropped);
  }, [dropped]);

  const options: [string, string][] = [
    ["", "Choose…"],
    ...starters.map(({ name }): [string, string] => [name, name]),
    ["empty", "An empty deck"],
  ];
  const startFrom = (name: string) => {
    const starter = starters.find((known) => known.name === name);
    setNotes(undefined);
    return attempt(() => (starter ? take(deckListOf(starter)) : draft.startOver([])));
  };
  return (
    <>
      <div class="form templates">
        {children}
        <SelectField label="Start over from" value="" onChange={startFrom} options={options} />
        <button onClick={() => setIsPasting(true)}>Paste a list</button>
        <FileButton label="Import a list" onFiles={([file]) => takeFile(file)} />
        {deck && (
          <button onClick={() => download("deck.txt", `${deckListLines(deckListOf(deck)).join("\n")}\n`)}>
            Export
          </button>
        )}
        {draft.undo && <button onClick={draft.undo}>Bring my deck back</button>}
      </div>
      <Problem text={problem ?? notes?.join(" ")} />
      {isPasting && <PasteDialog example={starters[0]} onList={takePasted} onClose={() => setIsPasting(false)} />}
    </>
  );
}
