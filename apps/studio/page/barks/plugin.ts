import { effect, untracked } from "@preact/signals";
import { deskCommands } from "../document/editor_frame";
import { keepInStep } from "../document/in_step";
import type { Plugin } from "../shell/plugin";
import { BarkEditor } from "./bark_editor";
import { refusal, wish } from "./live";
import { desk } from "./state";
import { selectRule } from "./trial";

export const barks: Plugin = {
  panels: [{ id: "barks", title: "Barks", place: "right", workspaces: ["barks"], View: BarkEditor }],
  commands: deskCommands(desk),
  start() {
    desk.begin();
    effect(() => void (desk.current.value && untracked(() => selectRule(0))));
    keepInStep("barks", wish, 250, refusal);
  },
};
