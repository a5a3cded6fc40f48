import { useSignalEffect } from "@preact/signals";
import { EditorFrame, Unreadable } from "../document/editor_frame";
import { counted, FaultList } from "../document/fault_views";
import { mended, type Fault } from "../document/faults";
import { sourceOf, spanAt, type Path } from "../document/json_source";
import { TextView } from "../document/text_view";
import { Empty } from "../widgets";
import { linesOf } from "./bark_edits";
import "./barks.css";
import { LiveBar } from "./live_bar";
import { completeInBarks } from "./names";
import { OwnForm } from "./own_form";
import { RuleForm } from "./rule_form";
import { RuleList } from "./rule_list";
import { checked, desk, edit, emptyBarks, rules, selected, startFromDefault } from "./state";
import { selectRule } from "./trial";
import { TrialView } from "./trial_view";

const starts = [
  { label: "Copy Skulk's own lines", run: startFromDefault },
  { label: "Empty", run: () => desk.start("new-barks.json", emptyBarks) },
];

const follow = ([list, place]: Path) => selectRule(list === "rules" && typeof place === "number" ? place : -1);

function show(fault: Fault) {
  if (fault.path) follow(fault.path);
  if (desk.asText.peek() || !fault.path) desk.showText(fault.offset);
}

function mendOf(fault: Fault) {
  const text = mended(checked.peek().text, fault);
  return text === undefined ? undefined : () => edit(() => text);
}

function NoRule() {
  return (
    <div>
      <Empty icon="bark" title="No rule is chosen">
        Pick one from the list, or add one with +.
      </Empty>
    </div>
  );
}

export function BarkEditor() {
  const { document, faults, written } = checked.value;
  useSignalEffect(() => {
    if (desk.asText.value) desk.goal.value = desk.goal.peek() ?? spanAt(sourceOf(checked.peek().text), ["rules", selected.peek()])?.start;
  });
  if (!document) return null;
  const asText = desk.asText.value;
  const rule = rules.value[selected.value];
  const lines = rules.value.reduce((sum, each) => sum + linesOf(each).length, 0);
  return (
    <EditorFrame desk={desk} starts={starts} formTitle="Rules">
      <LiveBar />
      {!written && !asText && <Unreadable onShow={() => desk.showText(faults[0]?.offset)} />}
      <div class={asText ? "editor-columns bark-text" : "editor-columns bark-rules"} inert={!written && !asText}>
        {asText ? (
          <TextView key={document.name} label="Text of the barks" document={document} faults={faults} goal={desk.goal} completer={completeInBarks} onPlace={follow} />
        ) : (
          <>
            <RuleList />
            {rule ? <RuleForm rule={rule} place={selected.value} /> : selected.value < 0 ? <OwnForm /> : <NoRule />}
          </>
        )}
        <TrialView />
      </div>
      <FaultList
        faults={faults}
        meanwhile="Guards go on with the last lines that had no errors."
        summary={`${counted(rules.value.length, "rule")} and ${counted(lines, "line")}`}
        onShow={show}
        mendOf={mendOf}
      />
    </EditorFrame>
  );
}
