// The cut-away and the camera's buttons, over the viewport.
import { batch } from "@preact/signals";
import { IconButton, Segmented } from "../widgets";
import { cutHeight, following, isFromAbove, letGo, scenery, toggleFromAbove } from "./camera";

export function toggleFollowing() {
  if (following.peek()) letGo();
  else following.value = true;
}

function cutAt(height: number) {
  batch(() => {
    if (!following.peek()) letGo();
    cutHeight.value = height;
  });
}

export function CameraBar() {
  const level = scenery.value;
  if (!level) return null;
  const [min, max] = [Math.floor(level.lowest), Math.ceil(level.highest)];
  const height = Math.min(cutHeight.value, max);
  const words = height === max ? "whole" : `${height.toFixed(1)} m`;
  const stops = level.stops.filter((stop) => stop < level.highest).map((value, index) => ({ value, label: `${index + 1}` }));
  return (
    <div class="card row solid-bar" role="group" aria-label="Cut-away and camera">
      <label class="dim" for="solid-cut">
        Cut
      </label>
      <input
        id="solid-cut"
        type="range"
        {...{ min, max }}
        step={0.1}
        value={height}
        aria-valuetext={words}
        style={{ "--share": (height - min) / (max - min || 1) }}
        onInput={({ currentTarget }) => cutAt(currentTarget.valueAsNumber >= max ? Infinity : currentTarget.valueAsNumber)}
      />
      <span class="number solid-height">{words}</span>
      <Segmented label="Storey" value={cutHeight.value} options={[...stops, { value: Infinity, label: "All" }]} onChange={cutAt} />
      <IconButton icon="grid" label="From above" keys="7" pressed={isFromAbove.value} onClick={toggleFromAbove} />
      <IconButton icon="target" label="Follow the selected agent" keys="8" pressed={following.value} onClick={toggleFollowing} />
    </div>
  );
}
