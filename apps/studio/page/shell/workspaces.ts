import type { IconName } from "../widgets";
import type { WorkspaceId } from "./plugin";

export interface Workspace {
  id: WorkspaceId;
  title: string;
  icon: IconName;
  purpose: string;
  /** The widths of its columns, as in CSS, until they are dragged. */
  left: string;
  right: string;
}

const narrow = { left: "17rem", right: "clamp(22rem, 19vw, 30rem)" };
const wide = { left: "17rem", right: "clamp(36rem, 61vw, 81rem)" };

export const workspaces: readonly Workspace[] = [
  { id: "edit", title: "Edit", icon: "edit", purpose: "Draw the level", ...narrow },
  { id: "watch", title: "Watch", icon: "eye", purpose: "Watch the agents, and ask one why", ...narrow },
  { id: "play", title: "Play", icon: "gamepad", purpose: "Play against them", ...narrow },
  { id: "minds", title: "Minds", icon: "mind", purpose: "Change how they decide", ...wide },
  { id: "barks", title: "Barks", icon: "bark", purpose: "Change what they say", ...wide },
];
