import { ChevronRight } from "lucide-preact";
import type { Call } from "../../lib/agent/model";
import type { ResultView } from "../../lib/agent/result-view";
import { contained } from "../../lib/base/bidi";
import { t } from "../../lib/base/translate";
import { formatRange, type TimeFormat } from "../../lib/time/format";
import { Warning } from "../controls";
import { usePreferences } from "../preferences";
import { DrawnResult } from "./result";
import type { Sender } from "./sender";

const OUTCOMES = {
  waiting: "",
  confirmed: t`confirmed`,
  declined: t`declined`,
  superseded: t`not confirmed`,
  undone: t`undone`,
};

function gistOf(view: ResultView | undefined, style: TimeFormat): string {
  if (view?.kind === "agenda" && view.search) return "";
  if (view?.kind === "agenda" || view?.kind === "slots")
    return formatRange(view.range, style, false);
  if (view?.kind === "clocks") return view.clocks.map(({ name }) => name).join(" → ");
  if (view?.kind === "outcome") return OUTCOMES[view.state];
  return view?.kind === "problem" ? t`not done` : "";
}

export function indented(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    return json;
  }
}

export function CallView({
  call,
  onSend,
  deferred,
}: { call: Call; deferred: boolean } & Partial<Sender>) {
  const view = call.result?.view;
  return (
    <>
      <details class="call">
        <summary>
          <ChevronRight size={12} />
          <code>{call.name}</code>
          <span>{gistOf(view, usePreferences())}</span>
        </summary>
        <dl>
          <dt>{t`Arguments`}</dt>
          <dd>
            <pre>{contained(indented(call.arguments))}</pre>
          </dd>
          <dt>{t`Result`}</dt>
          <dd>
            <pre>{contained(call.result?.text ?? t`None yet.`)}</pre>
          </dd>
        </dl>
      </details>
      {view && !(deferred && view.kind === "agenda") && <DrawnResult view={view} onSend={onSend} />}
      {call.result?.gaps && <Warning>{call.result.gaps.join(" ")}</Warning>}
    </>
  );
}
