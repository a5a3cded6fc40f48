// What an area of the page adds to the shell. Its `Plugin` is listed in ../plugins.ts.
import type { ComponentType } from "preact";
import type { Overlay, Point, Pointing } from "../view/overlay";
import type { IconName } from "../widgets/icons";

export type WorkspaceId = "edit" | "watch" | "play" | "minds" | "barks";

export interface Offered {
  /** Where it is offered. The default is everywhere. */
  workspaces?: readonly WorkspaceId[];
  /** It is left out while this is false. The signals that it reads are followed. */
  when?: () => boolean;
}

export interface Panel extends Offered {
  id: string;
  title: string;
  /**
   * - `left`, `right`: a column beside the viewport. Several panels in one column are tabs.
   * - `bottom`: stacked under the viewport, each as high as its content.
   * - `options`: in the bar over the viewport. `header`, `status`: in the page's top and bottom bars.
   * - `stage`: laid over the whole viewport. Clicks pass through, except on its controls and `.card`s.
   */
  place: "left" | "right" | "bottom" | "options" | "header" | "status" | "stage";
  /** Lower comes first. The default is 0. */
  order?: number;
  View: ComponentType;
}

/** What the left button does in the viewport. One is in hand at a time. */
export interface Tool extends Offered, Pointing {
  id: string;
  title: string;
  icon: IconName;
  /** As a command's. */
  key?: string;
  /** One line for the status bar, on how to use it. */
  hint?: string | (() => string);
  /** The lowest is in hand when a workspace is first opened. */
  order?: number;
  /** Shown over the viewport while it is in hand. */
  Options?: ComponentType;
  /** It has been put down: drop whatever is half done. */
  leave?(): void;
}

export interface Command extends Offered {
  id: string;
  title: string;
  /** Its heading in the help. */
  group: string;
  /** Such as "V", "Space", "Shift+ArrowLeft", "?" or "Mod+Z", where Mod is Ctrl or a Mac's Command. */
  keys?: readonly string[];
  icon?: IconName;
  /** The menu of the header that lists it. */
  menu?: "File" | "Edit" | "View";
  enabled?: () => boolean;
  /** Its menu shows a tick while this is true. */
  checked?: () => boolean;
  /** Its keys work in a text field too, as those for saving should. */
  whileTyping?: boolean;
  /** Its keys repeat while they are held. */
  repeats?: boolean;
  /** What it throws is shown as a notice. Without it the command only lists, in the help, keys that are read elsewhere. */
  run?: () => unknown;
}

/** Stands in for the flat viewport while `when` is true. */
export interface Viewport {
  when: () => boolean;
  View: ComponentType<{ pane: number }>;
  /** Shows the whole level. */
  fit(): void;
  /** Above 1 moves closer. */
  zoom(factor: number): void;
  /** Comes close to someone's feet and keeps to them, until it is called with nothing. */
  follow(feet: Point | undefined): void;
}

export interface Plugin {
  panels?: readonly Panel[];
  tools?: readonly Tool[];
  overlays?: readonly (Overlay & Offered)[];
  commands?: readonly Command[];
  viewport?: Viewport;
  /** Called once the engine is ready, in the order of the list; each is awaited. */
  start?(): unknown;
}
