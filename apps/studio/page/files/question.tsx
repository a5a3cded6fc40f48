// A question that must be answered before a command goes on.
import { signal } from "@preact/signals";
import { Button, Dialog } from "../widgets";

interface Choice<Label> {
  label: Label;
  kind?: "primary" | "danger";
}

const asked = signal<{ title: string; text: string; choices: readonly Choice<string>[]; answer(label?: string): void } | undefined>(undefined);

/** Resolves to the label of the choice, or to nothing if the user cancels. */
export function ask<const Label extends string>(title: string, text: string, choices: readonly Choice<Label>[]) {
  asked.peek()?.answer();
  return new Promise<Label | undefined>((resolve) => {
    const answer = (label?: string) => {
      asked.value = undefined;
      resolve(label as Label | undefined);
    };
    asked.value = { title, text, choices, answer };
  });
}

export function Question() {
  if (!asked.value) return null;
  const { title, text, choices, answer } = asked.value;
  const buttons = choices.map(({ label, kind }) => (
    <Button key={label} kind={kind} onClick={() => answer(label)}>
      {label}
    </Button>
  ));
  const cancel = (
    <Button key="" onClick={() => answer()}>
      Cancel
    </Button>
  );
  return (
    <Dialog title={title} onClose={() => answer()} actions={[cancel, ...buttons]}>
      <p>{text}</p>
    </Dialog>
  );
}
