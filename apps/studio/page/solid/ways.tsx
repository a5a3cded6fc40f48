// Spaces and links by ability, and their legend.
import { computed, signal } from "@preact/signals";
import { body, bodyWorld } from "../path/body";
import type { Overlay } from "../view/overlay";
import { Checkbox, messageOf, palette, Section } from "../widgets";
import { waysOf, type WayKind } from "./engine";

/** The colours are those of engine/solid/ways.cpp. A swatch is 24 by 12. */
const chequer = "M0 0h6v6H0zM12 0h6v6h-6zM6 6h6v6H6zM18 6h6v6h-6z";
const looks: Record<WayKind, { label: string; colour: string; area?: string; line?: string }> = {
  walk: { label: "Walk", colour: palette.sky, area: "" },
  crouch: { label: "Crouch", colour: palette.green, area: chequer },
  costly: { label: "Costly floor", colour: palette.orange, area: chequer },
  named: { label: "Named ability", colour: palette.purple, area: chequer },
  jump: { label: "Jumps", colour: palette.yellow, line: "M2 11Q12 -7 22 11" },
  drop: { label: "One-way jumps", colour: palette.white, line: "M3 2Q15 0 19 11M14 8l5 3 2-5" },
  link: { label: "Links", colour: palette.purple, line: "M2 6h20M6 2 2 6l4 4M18 2l4 4-4 4" },
  open: { label: "Doors", colour: palette.orange, line: "M8 11V1h8v10z" },
  push: { label: "Crates to push", colour: palette.vermilion, line: "M7 1l10 10M17 1 7 11" },
};

const hidden = signal<readonly WayKind[]>([]);

const ways = computed<Partial<ReturnType<typeof waysOf>> & { error?: string }>(() => {
  const { world, error } = bodyWorld.value;
  try {
    return world === undefined ? { error } : waysOf(world, body.value, hidden.value);
  } catch (fault) {
    return { error: messageOf(fault) };
  }
});

export const waysOverlay: Overlay = { id: "solid.ways", order: 5, sketch: () => ways.value.sketch };

function Row({ kind, amount }: { kind: WayKind; amount: number }) {
  const { label, colour, area, line } = looks[kind];
  const show = (shown: boolean) => (hidden.value = shown ? hidden.value.filter((other) => other !== kind) : [...hidden.value, kind]);
  return (
    <Checkbox label={label} checked={!hidden.value.includes(kind)} onChange={show}>
      <span class="note number">{line ? amount : `${Math.ceil(amount)} m²`}</span>
      <svg class="solid-swatch" viewBox="0 0 24 12" aria-hidden="true">
        {line ? <path d={line} fill="none" stroke={colour} stroke-width="1.5" /> : <path d="M0 0h24v12H0z" fill={colour} opacity="0.45" />}
        {area && <path d={area} fill={colour} opacity="0.6" />}
      </svg>
    </Checkbox>
  );
}

export function WaysLegend() {
  const { amounts, error } = ways.value;
  const kinds = (Object.keys(looks) as WayKind[]).filter((kind) => amounts?.[kind]);
  return (
    <Section title="Spaces and links">
      {kinds.map((kind) => (
        <Row key={kind} kind={kind} amount={amounts![kind]} />
      ))}
      {kinds.length === 0 && (
        <p class={error ? "field-error" : "dim"} role="status">
          {error ?? (amounts ? "This body fits nowhere." : "Baking the level for this body…")}
        </p>
      )}
      <p class="note">For a body that can {[...(body.value?.can ?? []), ...(body.value?.abilities ?? [])].join(", ")}. The Path tool changes it.</p>
    </Section>
  );
}
