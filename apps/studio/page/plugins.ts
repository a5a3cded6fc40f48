// Every area of the page, in the order in which they start.
import { arena } from "./arena/plugin";
import { files } from "./files/plugin";
import { barks } from "./barks/plugin";
import { minds } from "./minds/plugin";
import { edit } from "./edit/plugin";
import { path } from "./path/plugin";
import { solid } from "./solid/plugin";
import { heist } from "./heist/plugin";
import { play } from "./play/plugin";
import { shell } from "./shell/shell_plugin";
import type { Plugin } from "./shell/plugin";
import { watch } from "./watch/plugin";

export const plugins: readonly Plugin[] = [
  files,
  shell,
  edit,
  solid,
  path,
  watch,
  arena,
  heist,
  play,
  minds,
  barks,
];
