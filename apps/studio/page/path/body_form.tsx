// The controls for the body.
import { Button, Checkbox, NumberField } from "../widgets";
import { body, bodyChanges, changeBody, levelBody } from "./body";
import type { Body } from "./engine";

const abilities = {
  crouch: "Passes under low ceilings",
  jump: "Jumps gaps, climbs ledges and drops down",
  crawl: "Goes along walls and ceilings, in 3D",
  push: "Pushes crates out of its way",
};

type BodyNumber = Exclude<keyof Body, "can" | "abilities">;
const numbers: { key: BodyNumber; label: string; unit?: string; min: number; max: number; step: number; needs?: string }[] = [
  { key: "radius", label: "Radius", unit: "m", min: 0, max: 100, step: 0.05 },
  { key: "height", label: "Height", unit: "m", min: 0.01, max: 1000, step: 0.1 },
  { key: "step_height", label: "Step", unit: "m", min: 0, max: 100, step: 0.05 },
  { key: "slope", label: "Slope", unit: "°", min: 0, max: 85, step: 5 },
  { key: "speed", label: "Speed", unit: "m/s", min: 0.01, max: 1000, step: 0.2 },
  { key: "crouch_share", label: "Crouched", unit: "×", min: 0.1, max: 1, step: 0.05, needs: "crouch" },
  { key: "jump_gap", label: "Jump across", unit: "m", min: 0, max: 100, step: 0.5, needs: "jump" },
  { key: "jump_height", label: "Jump up", unit: "m", min: 0, max: 100, step: 0.25, needs: "jump" },
  { key: "jump_drop", label: "Drop", unit: "m", min: 0, max: 1000, step: 0.5, needs: "jump" },
];

function AbilityChoices() {
  const now = body.value;
  if (!now) return null;
  const choice = (list: "can" | "abilities", name: string, hint: string) => (
    <Checkbox
      key={`${list} ${name}`}
      label={name}
      hint={hint}
      checked={now[list].includes(name)}
      onChange={(has) => changeBody({ [list]: has ? [...now[list], name] : now[list].filter((other) => other !== name) })}
    />
  );
  return (
    <div class="path-abilities" role="group" aria-label="The body can">
      {Object.entries(abilities).map(([name, hint]) => choice("can", name, hint))}
      {levelBody.value?.named.map((name) => choice("abilities", name, "An ability that this level names"))}
    </div>
  );
}

export function BodyForm() {
  const now = body.value;
  if (!now) return null;
  return (
    <>
      <AbilityChoices />
      <div class="path-numbers">
        {numbers
          .filter(({ needs }) => !needs || now.can.includes(needs))
          .map(({ key, ...field }) => (
            <NumberField key={key} {...field} value={now[key]} onChange={(value) => changeBody({ [key]: value })} />
          ))}
      </div>
      <Button disabled={Object.keys(bodyChanges.value).length === 0} onClick={() => (bodyChanges.value = {})}>
        Use the level's body
      </Button>
    </>
  );
}
