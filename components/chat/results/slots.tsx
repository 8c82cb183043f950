import type { ViewOf } from "../../../lib/agent/result-view";
import { isChinese } from "../../../lib/base/chinese";
import { LANGUAGE, t } from "../../../lib/base/translate";
import { ask } from "../../../lib/platform/messages";
import { availabilityReply, slotsAsText } from "../../../lib/scheduling/offer-reply";
import { workdaysBeside } from "../../../lib/scheduling/working-hours";
import {
  formatDay,
  formatElsewhere,
  formatHour,
  formatSpan,
  formatTime,
  localIso,
  spansDays,
  zoneName,
} from "../../../lib/time/format";
import type { Selection } from "../../../lib/understand/selection";
import { Alert } from "../../controls";
import { CopyButton } from "../../copy-button";
import { useAttempt } from "../../hooks";
import { usePreferences } from "../../preferences";
import type { Sender } from "../sender";

type Props = { view: ViewOf<"slots"> };

/** One day across zones: each place's working hours on a shared axis, with the slots marked. */
function Workdays({ view: { slots, zones, range } }: Props) {
  const preferences = usePreferences();
  const { day, ticks, rows, marks } = workdaysBeside(
    slots,
    range,
    [preferences.zone, ...zones],
    preferences,
  );
  return (
    <div class="result workdays">
      <small>{formatDay(day, preferences)}</small>
      {rows.map(({ zone, hours }) => (
        <div key={zone}>
          <span>{zoneName(zone)}</span>
          <div class="timeline" aria-hidden="true">
            {ticks.map(({ at, left }) => (
              <small key={at} style={{ left }}>
                {formatHour(at, { ...preferences, zone })}
              </small>
            ))}
            {hours.map((style) => (
              <span key={style.left} class="busy" style={style} />
            ))}
            {marks.map((style) => (
              <span key={style.left} class="pencilled" style={style} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function Slots({ view, onSend }: Props & Sender) {
  const preferences = usePreferences();
  const { slots, range, zones, stretch } = view;
  // The message is read back by the phrase reader, so it is written in one of two ways that it knows.
  const written = {
    zone: preferences.zone,
    locale: LANGUAGE === "en" ? "en-GB" : LANGUAGE,
    hour12: true,
  };
  return (
    <>
      {zones.length > 0 && <Workdays view={view} />}
      {stretch && slots.length > 0 && (
        <p class="warning">
          {t`Your working days do not overlap, so these are early or late for one of you.`}
        </p>
      )}
      {slots.length > 0 && (
        <div class="chips">
          {slots.map((slot) => (
            <button
              key={slot.start}
              type="button"
              class="chip listed"
              onClick={() => onSend(t`Book ${formatSpan(slot, written)}`)}
            >
              {spansDays(range, preferences.zone) && `${formatDay(slot.start, preferences)} `}
              {formatTime(slot.start, preferences)}
              {zones.map((zone) => (
                <small key={zone}>{formatElsewhere(slot.start, zone, preferences)}</small>
              ))}
            </button>
          ))}
          <CopyButton
            text={slotsAsText(slots, zones[0] ?? preferences.zone, preferences)}
            label={t`Copy as text`}
          />
        </div>
      )}
    </>
  );
}

/** The answer to a request for availability, in the zone and language of whoever asked. */
export function FreeTimes({
  view: { slots, zones, minutes },
  selection,
  threadId,
}: Props & { selection?: Selection; threadId: string }) {
  const { error, attempt } = useAttempt();
  const preferences = usePreferences();
  if (!slots.length) return null;
  const chinese = isChinese(selection?.text ?? "");
  const text = availabilityReply(slots, zones[0] ?? preferences.zone, chinese, preferences);
  const when = slots.map(({ start }) => localIso(start, preferences.zone)).join(" or ");
  const input = { with: selection?.sender, when, minutes, timezone: zones[0] };
  return (
    <div class="result free-times">
      <p>{text}</p>
      <div class="chips">
        <CopyButton text={text} label={t`Copy reply`} />
        <button
          type="button"
          class="quiet copy"
          onClick={() =>
            attempt(
              ask("click", { threadId, text: t`Hold these times`, name: "offer_times", input }),
            )
          }
        >
          {t`Hold these times`}
        </button>
      </div>
      <Alert>{error}</Alert>
    </div>
  );
}
