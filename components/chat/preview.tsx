import { t } from "../../lib/base/translate";
import { titleOf } from "../../lib/calendar/views/words";
import { EventFacts } from "../calendar/editor/event-facts";
import { Cautions } from "../card/cautions";
import { Facts } from "../card/facts";
import { useAnswer } from "../hooks";
import { Markdown } from "./markdown";

const MAX_TEXT = 600;
const MAX_SHOWN = 3;

/** The event or the answer, while it is being typed. */
export function Preview({ threadId, text }: { threadId: string; text: string }) {
  const { value } = useAnswer("preview", { threadId, text: text.length > MAX_TEXT ? "" : text });
  if (!value) return null;
  const { items = [] } = value.card ?? {};
  return (
    <section class="preview" aria-label={t`Preview`}>
      {value.text && <Markdown text={value.text} />}
      {items.slice(0, MAX_SHOWN).map((item, at) => {
        const { before, after } = item.review;
        const event = after ?? before;
        return (
          event && (
            <div key={at} class="item">
              <b class={after ? "" : "struck"}>{titleOf(event)}</b>
              <EventFacts event={event} was={after && before} />
              <Cautions item={item} />
            </div>
          )
        );
      })}
      <Facts facts={value.card?.facts} />
      {items.length > MAX_SHOWN && <small>{t`and ${items.length - MAX_SHOWN} more`}</small>}
      {value.card && <small>{t`Press Enter to propose this, and Enter again to confirm.`}</small>}
    </section>
  );
}
