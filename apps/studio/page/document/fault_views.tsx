import { Button, Icon } from "../widgets";
import { suggestionOf, type Fault } from "./faults";

const severityOf = (fatal: boolean) => (fatal ? "error" : "warning");
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A sign beside something that has faults. */
export function FaultMark({ faults }: { faults: readonly Fault[] }) {
  if (faults.length === 0) return null;
  const severity = severityOf(faults.some((fault) => fault.fatal));
  return (
    <span class={`fault-mark ${severity}`} role="img" aria-label={severity} title={faults.map((fault) => fault.message).join("\n")}>
      <Icon name={severity} />
    </span>
  );
}

/** Messages, under what they are about. */
export function FaultNotes({ faults }: { faults: readonly Fault[] }) {
  return (
    <>
      {faults.map((fault, place) => (
        <p key={place} class={`fault-note ${severityOf(fault.fatal)}`}>
          <Icon name={severityOf(fault.fatal)} />
          <span>{fault.message}</span>
        </p>
      ))}
    </>
  );
}

interface FaultListProps {
  faults: readonly Fault[];
  /** What is running while there are errors. */
  meanwhile: string;
  /** What to say when there are no faults. */
  summary: string;
  onShow(fault: Fault): void;
  /** The edit that takes a fault's suggestion, if it has one. */
  mendOf(fault: Fault): (() => void) | undefined;
}

export function FaultList({ faults, meanwhile, summary, onShow, mendOf }: FaultListProps) {
  const errors = faults.filter((fault) => fault.fatal).length;
  const tally = [errors > 0 && counted(errors, "error"), faults.length > errors && counted(faults.length - errors, "warning")];
  return (
    <section class="fault-list" aria-label="Checks">
      <p role="status" class="row">
        {faults.length === 0 && <Icon name="check" />}
        <strong>{tally.filter(Boolean).join(", ") || "No faults"}</strong>
        <span class="dim clip">{errors > 0 ? meanwhile : summary}</span>
      </p>
      {faults.length > 0 && (
        <ul>
          {faults.map((fault, place) => {
            const mend = mendOf(fault);
            return (
              <li key={place}>
                <button type="button" class={`fault-note ${severityOf(fault.fatal)}`} onClick={() => onShow(fault)}>
                  <Icon name={severityOf(fault.fatal)} />
                  <span>
                    <span class="dim">
                      {fault.offset === undefined ? `${fault.file}, line` : "Line"} {fault.line}:
                    </span>{" "}
                    {fault.message}
                  </span>
                </button>
                {mend && <Button onClick={mend}>Use {suggestionOf(fault)?.meant}</Button>}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
