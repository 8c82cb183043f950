import { isChinese } from "../../lib/base/chinese";
import "./plan.css";
import type { Call } from "../../lib/agent/model";
import type { CardItem } from "../../lib/agent/thread";
import { isolated } from "../../lib/base/bidi";
import { LANGUAGE, t } from "../../lib/base/translate";
import { lengthInWords, titleOf } from "../../lib/calendar/views/words";
import { ask } from "../../lib/platform/messages";
import { availabilityReply } from "../../lib/scheduling/offer-reply";
import type { Remark } from "../../lib/scheduling/plans/remark";
import { formatDay, formatSpan } from "../../lib/time/format";
import { Alert } from "../controls";
import { CopyButton } from "../copy-button";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";

interface Props {
  threadId: string;
  /** The call that made the plan, which a click repeats with other days. */
  call?: Call;
}

function ToSend({ text }: { text: string }) {
  return (
    <div class="to-send">
      <p>{text}</p>
      <CopyButton text={text} label={t`Copy`} />
    </div>
  );
}

function Short({
  remark: { minutes, ways = [] },
  threadId,
  call,
}: Props & { remark: Extract<Remark, { kind: "short" }> }) {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  return (
    <div class="remark warning">
      {t`${lengthInWords(minutes)} did not fit.`}
      {call &&
        ways.map(({ when, by }) => {
          const text = by
            ? t`Fit it all by ${formatDay(by, preferences)}`
            : t`Fit it with evenings and weekends`;
          return (
            <button
              key={when}
              type="button"
              class="link"
              onClick={() =>
                attempt(
                  ask("click", {
                    threadId,
                    text,
                    name: call.name,
                    input: { ...JSON.parse(call.arguments), when },
                  }),
                )
              }
            >
              {text}
            </button>
          );
        })}
      <Alert>{error}</Alert>
    </div>
  );
}

function Stays({
  remark: { event, why, organizer = "", late },
}: {
  remark: Extract<Remark, { kind: "stays" }>;
}) {
  const when = formatSpan(event, usePreferences(), false);
  const title = titleOf(event);
  const reasons = {
    theirs: t`“${title}” stays, as ${isolated(organizer)} organises it. You could send this:`,
    "read-only": t`“${title}” stays, as its calendar is read-only.`,
    "no-room": t`“${title}” stays, as there is no room for it.`,
    "all-day": t`“${title}” stays, as it takes the whole day.`,
  };
  const note = late
    ? t`Sorry, I'm running ${lengthInWords(late)} late for “${title}”.`
    : t`Sorry, I can't make “${title}” on ${when}. Could we find another time?`;
  return (
    <>
      <p class="remark warning">{reasons[why]}</p>
      {why === "theirs" && <ToSend text={note} />}
    </>
  );
}

/** What a plan left undone, and what the user can do about it. */
export function Remarks({ remarks = [], ...props }: Props & { remarks?: Remark[] }) {
  const preferences = usePreferences();
  return remarks.map((remark, at) => {
    if (remark.kind === "short") return <Short key={at} remark={remark} {...props} />;
    if (remark.kind === "stays") return <Stays key={at} remark={remark} />;
    return (
      <small key={at}>
        {remark.kind === "until"
          ? t`Planned until ${formatDay(remark.end - 1, preferences)}.`
          : t`Only ${remark.count} could be found.`}
      </small>
    );
  });
}

/** The held times as text to paste, on the other person's clock. */
export function HeldTimes({ items }: { items: CardItem[] }) {
  const preferences = usePreferences();
  const times = items.flatMap(
    ({ chosen, change, review }) => (chosen && change.op === "create" && review.after) || [],
  );
  const hold = times[0]?.planned;
  if (hold?.kind !== "hold") return null;
  const chinese = LANGUAGE !== "en" || isChinese(hold.person);
  return (
    <>
      <ToSend text={availabilityReply(times, hold.zone, chinese, preferences)} />
      <small>{t`They count as busy until ${formatDay(hold.lapses, preferences)}. Nobody is mailed.`}</small>
    </>
  );
}
