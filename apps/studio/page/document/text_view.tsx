// A plain text area with clear letters, over a coloured copy of its text.
import type { Signal } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFloating } from "../widgets/floating";
import { FaultMark, FaultNotes } from "./fault_views";
import type { Fault } from "./faults";
import { lineAt, pathAt, sourceOf, type Path, type Source } from "./json_source";
import { Steady } from "./steady";
import { completed, completionAt, type Completer } from "./text_completion";
import type { TextDocument } from "./text_document";

/** Characters, above which colouring would slow the typing. */
const longestColoured = 300_000;

type Run = [kind: string, text: string];

/** The runs of each line, as JSON, so that a line that has not changed is not drawn again. */
function colouredLines({ text, tokens }: Source, faults: readonly Fault[]): string[] {
  const lines: Run[][] = [[]];
  const add = (kind: string, start: number, end: number) =>
    text.slice(start, end).split("\n").forEach((part, place) => {
      if (place > 0) lines.push([]);
      if (part) lines[lines.length - 1].push([kind, part]);
    });
  let reached = 0;
  tokens.forEach((token, place) => {
    const isKey = token.kind === "text" && text[tokens[place + 1]?.start] === ":";
    const fault = faults.find((each) => each.offset === token.start);
    add("", reached, token.start);
    add(`json-${isKey ? "key" : token.kind}${fault ? ` json-${fault.fatal ? "error" : "warning"}` : ""}`, token.start, token.end);
    reached = token.end;
  });
  add("", reached, text.length);
  return lines.map((runs) => JSON.stringify(runs));
}

function Coloured({ runs }: { runs: string }) {
  return <span>{(JSON.parse(runs) as Run[]).map(([kind, text], place) => (kind ? <span key={place} class={kind}>{text}</span> : text))}</span>;
}

interface TextViewProps {
  label: string;
  document: TextDocument;
  faults: readonly Fault[];
  /** An offset for the caret to go to. It is cleared once it has. */
  goal: Signal<number | undefined>;
  completer: Completer;
  /** The caret is now in this value. */
  onPlace(path: Path): void;
}

export function TextView({ label, document, faults, goal, completer, onPlace }: TextViewProps) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const anchor = useRef<HTMLSpanElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const typedText = useRef<string>();
  const [caret, setCaret] = useState(0);
  /** Of the choices; -1 while they are hidden. */
  const [marked, setMarked] = useState(-1);
  const text = document.text.value;
  const plain = text.length > longestColoured;
  const lines = useMemo(() => (plain ? [] : colouredLines(sourceOf(text), faults)), [text, faults, plain]);
  const completion = marked < 0 || plain ? undefined : completionAt(sourceOf(text), caret, completer);
  const caretLine = lineAt(text, caret);
  useFloating(anchor, list);
  useLayoutEffect(() => list.current?.children[marked]?.scrollIntoView({ block: "nearest" }), [marked]);

  const putCaret = (offset: number) => {
    area.current?.setSelectionRange(offset, offset);
    setCaret(offset);
    area.current?.parentElement?.querySelectorAll(".json-line")[lineAt(area.current.value, offset) - 1]?.scrollIntoView({ block: "nearest" });
  };
  // After an edit from elsewhere, such as an undo or a slider, the caret goes to what changed.
  useLayoutEffect(() => {
    const before = typedText.current ?? text;
    typedText.current = text;
    let same = 0;
    while (before !== text && before[same] === text[same]) ++same;
    if (before !== text) putCaret(same);
  }, [text]);
  useLayoutEffect(() => {
    if (goal.value === undefined) return;
    area.current?.focus({ preventScroll: true });
    putCaret(goal.value);
    goal.value = undefined;
  }, [goal.value]);

  const follow = () => {
    const offset = area.current!.selectionStart;
    setCaret(offset);
    onPlace(pathAt(sourceOf(document.text.peek()), offset));
  };
  const type = (next: string, offset: number) => {
    typedText.current = next;
    area.current!.value = next;
    area.current!.setSelectionRange(offset, offset);
    document.edit(next, `line ${caretLine}`);
    follow();
  };
  const choose = (choice: string) => {
    if (!completion) return;
    const done = completed(text, completion, choice);
    setMarked(-1);
    type(done.text, done.caret);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { selectionStart: start, selectionEnd: end } = area.current!;
    const count = completion?.choices.length ?? 0;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.isComposing) return;
    if (event.key === " " && event.ctrlKey) setMarked(0);
    else if (completion && step !== undefined) setMarked((marked + step) % count);
    else if (completion && (event.key === "Enter" || event.key === "Tab")) choose(completion.choices[marked].value);
    else if (completion && event.key === "Escape") setMarked(-1);
    else if (event.key === "Enter") {
      const fresh = `\n${/^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", start - 1) + 1, start))?.[0]}`;
      type(text.slice(0, start) + fresh + text.slice(end), start + fresh.length);
    } else return setMarked(-1);
    event.preventDefault();
  };
  const onInput = (event: InputEvent) => {
    typedText.current = area.current!.value;
    document.edit(typedText.current, `line ${caretLine}`);
    setMarked(event.inputType === "insertText" || event.inputType === "deleteContentBackward" ? 0 : -1);
    follow();
  };
  const lineOf = (runs: string, place: number) => {
    const own = faults.filter((fault) => fault.offset !== undefined && fault.line === place + 1);
    const current = place + 1 === caretLine;
    const before = current && completion && text.slice(text.lastIndexOf("\n", caret - 1) + 1, completion.start);
    return (
      <Steady key={place} stamp={current || own.length > 0 ? JSON.stringify([runs, current, before, own]) : runs}>
        <div class={current ? "json-line current" : "json-line"}>
          <Coloured runs={runs} />
          <FaultMark faults={own} />
          {before && (
            <span class="json-before">
              {before}
              <span ref={anchor}>{"\u200b"}</span>
            </span>
          )}
          {current && !before && own.length > 0 && (
            <div class="json-message">
              <FaultNotes faults={own} />
            </div>
          )}
        </div>
      </Steady>
    );
  };
  return (
    <div class={plain ? "json-view plain" : "json-view"}>
      <div class="json-sheet">
        <div class="json-copy" aria-hidden="true">
          {lines.map(lineOf)}
        </div>
        <textarea
          ref={area}
          aria-label={label}
          aria-autocomplete="list"
          aria-controls={completion && id}
          aria-activedescendant={completion && `${id}-${marked}`}
          spellcheck={false}
          autocomplete="off"
          value={text}
          onInput={onInput}
          onKeyDown={onKeyDown}
          onKeyUp={follow}
          onClick={follow}
          onPointerDown={() => setMarked(-1)}
          onBlur={() => setMarked(-1)}
        />
      </div>
      {completion && (
        <ul ref={list} id={id} class="popup suggestions" role="listbox" tabIndex={-1} aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
          {completion.choices.map(({ value, detail }, place) => (
            <li key={place} id={`${id}-${place}`} role="option" aria-selected={place === marked} onClick={() => choose(value)}>
              {value}
              {detail && <span class="note">{detail}</span>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
