import "./shell/tokens.css";
import "./widgets/widgets.css";
import "./shell/shell.css";

import { render } from "preact";
import { loadEngine } from "./engine/bridge";
import { plugins } from "./plugins";
import { App } from "./shell/app";
import { listenForKeys } from "./shell/keys";
import { register } from "./shell/registry";
import { attempt, messageOf } from "./widgets";

async function start(root: HTMLElement) {
  root.replaceChildren();
  render(<p class="splash">Loading the studio…</p>, root);
  try {
    await loadEngine();
  } catch (error) {
    render(
      <div class="splash" role="alert">
        <h1>The studio cannot start</h1>
        <p>{messageOf(error)}</p>
      </div>,
      root,
    );
    return;
  }
  register(plugins);
  listenForKeys();
  render(<App />, root);
  for (const plugin of plugins) await attempt(() => plugin.start?.());
  root.dataset.ready = "";
}

void start(document.getElementById("studio")!);
