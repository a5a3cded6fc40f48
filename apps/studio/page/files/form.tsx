import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { attempt, Button, Dialog } from "../widgets";

interface FormProps {
  title: string;
  /** On its button. */
  verb: string;
  onDone(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog of fields. Enter in one does the same as its button. */
export function Form({ title, verb, onDone, onClose, children }: FormProps) {
  const done = () => {
    onClose();
    void attempt(onDone);
  };
  // A field takes its value as Enter goes down, so the form acts as it comes up; but not for the Enter that opened it.
  const entered = useRef(false);
  const onKeyDown = (event: KeyboardEvent) => (entered.current = event.key === "Enter" && event.target instanceof HTMLInputElement);
  const onKeyUp = (event: KeyboardEvent) => event.key === "Enter" && entered.current && done();
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" onClick={done}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <div class="stack" onKeyDown={onKeyDown} onKeyUp={onKeyUp}>
        {children}
      </div>
    </Dialog>
  );
}
