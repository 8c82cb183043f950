import { ChevronRight } from "lucide-preact";
import type { Call } from "../../../lib/agent/model";
import type { ResultView } from "../../../lib/agent/result-view";
import { contained } from "../../../lib/base/bidi";
import { t } from "../../../lib/base/translate";
import { formatRange, type TimeFormat } from "../../../lib/time/format";
import { Warning } from "../../controls";
import { usePreferences } from "../../preferences";
import type { Sender } from "../sender";
import { DrawnResult } from "./result";

const OUTCOMES = {
  waiting: "",
  confirmed: t`confirmed`,
  declined: t`declined`,
  superseded: t`not confirmed`,
  undone: t`undone`,
};

const STEPS: Record<string, string> = {
  get_current_time: t`Read the clock`,
  convert_time: t`Converted the time`,
  check_calendar: t`Checked the calendar`,
  find_free_slots: t`Looked for free time`,
  make_appointment: t`Drafted an event`,
  update_appointment: t`Drafted a change`,
  delete_appointment: t`Drafted a cancellation`,
  answer_invitation: t`Drafted an answer`,
  plan_time: t`Planned the time`,
  replan: t`Replanned`,
  offer_times: t`Chose times to offer`,
  settle_offer: t`Looked up the held times`,
  remember: t`Made a note`,
};

function stepInWords({ name, result }: Call, style: TimeFormat): string {
  const view = result?.view;
  if (view?.kind === "agenda" && !view.search)
    return t`Checked ${formatRange(view.range, style, false)}`;
  return [Object.hasOwn(STEPS, name) ? STEPS[name] : t`Tried a step`, gistOf(view, style)]
    .filter(Boolean)
    .join(" · ");
}

function gistOf(view: ResultView | undefined, style: TimeFormat): string {
  if (view?.kind === "slots") return formatRange(view.range, style, false);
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
          <span>{stepInWords(call, usePreferences())}</span>
        </summary>
        <dl>
          <dt>{t`Tool`}</dt>
          <dd>
            <code>{call.name}</code>
          </dd>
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
