import { useState } from "preact/hooks";
import type { Pencilled } from "../../lib/agent/proposals";
import { t } from "../../lib/base/translate";
import type { Scope } from "../../lib/calendar/change";
import { type Draft, draftOf } from "../../lib/calendar/editing/draft";
import type { Edit } from "../../lib/calendar/editing/editor";
import type { Occurrence } from "../../lib/calendar/event";
import { blankDraft } from "../../lib/calendar/views/browsing";
import { titleOf } from "../../lib/calendar/views/words";
import { download } from "../../lib/platform/files";
import { ask } from "../../lib/platform/messages";
import { Question } from "../controls";
import { Dialog } from "../dialog";
import { useAttempt } from "../hooks";
import { useHabits } from "../preferences";
import { CalendarChoice, useShelf } from "./calendar-list";
import { EventDetails } from "./event-details";
import { EventForm } from "./event-form";
import { ScopeQuestion } from "./scope-choice";
import { guestsWarning } from "./sync-words";

/** With neither a draft nor a drop, the event is deleted. */
type Wish = Pick<Edit, "draft" | "dropped">;

type Open =
  | { kind: "details"; event: Occurrence }
  | { kind: "form"; event?: Occurrence; draft: Draft }
  | { kind: "scope"; event: Occurrence; wish: Wish }
  | { kind: "guests"; event: Occurrence; wish: Wish; scope?: Scope };

const actionOf = ({ draft, dropped }: Wish) => (draft ? t`Save` : dropped ? t`Move` : t`Delete`);

/** The user's own changes, and the dialog that each may need. */
export function useEditing(onChat: (chat: string) => unknown) {
  const habits = useHabits();
  const shelf = useShelf();
  const [calendar, setCalendar] = useState<string>();
  const [open, setOpen] = useState<Open>();
  const { error, attempt, clear } = useAttempt();
  const show = (next?: Open) => {
    clear();
    setOpen(next);
  };

  async function change(event: Occurrence | undefined, wish: Wish, scope?: Scope) {
    if (event?.key && !scope) return show({ kind: "scope", event, wish });
    if (event?.guests && shelf.of(event.uid)?.url)
      return show({ kind: "guests", event, wish, scope });
    await store(event, wish, scope);
  }
  async function store(event: Occurrence | undefined, wish: Wish, scope?: Scope) {
    if (await attempt(ask("edit", { event, scope, calendar, ...wish }))) setOpen(undefined);
    // What was typed is kept, beside the reason that it was refused.
    else if (wish.draft) setOpen({ kind: "form", event, draft: wish.draft });
  }
  const save = (event?: Occurrence) =>
    attempt(
      download(`${event ? titleOf(event).slice(0, 60) : "Pencil In"}.ics`, (ticket) =>
        ask("exportIcs", { ticket, uid: event?.uid }),
      ),
    );

  function content(shown: Open) {
    const { event } = shown;
    if (shown.kind === "form")
      return (
        <EventForm
          initial={shown.draft}
          action={t`Save`}
          error={error}
          onSave={(draft) => change(event, { draft })}
          onCancel={() => show()}
        >
          {!event && (
            <CalendarChoice
              label={t`Save to`}
              value={calendar ?? shelf.usual}
              onChange={setCalendar}
            />
          )}
        </EventForm>
      );
    if (shown.kind === "guests") {
      const { wish, scope } = shown;
      return (
        <Question
          warning={guestsWarning(scope === "following" && Boolean(wish.draft ?? wish.dropped))}
          action={actionOf(wish)}
          error={error}
          onYes={() => store(event, wish, scope)}
          onCancel={() => show(wish.draft && { kind: "form", event, draft: wish.draft })}
        />
      );
    }
    if (shown.kind === "scope") {
      const { draft } = shown.wish;
      return (
        <ScopeQuestion
          action={actionOf(shown.wish)}
          wholeOnly={draft && draft.repeat !== (shown.event.rules?.[0] ?? "")}
          error={error}
          onChoose={(scope) => change(event, shown.wish, scope)}
          onCancel={() => show(draft && { kind: "form", event, draft })}
        />
      );
    }
    return (
      <EventDetails
        event={shown.event}
        error={error}
        onEdit={() => show({ kind: "form", event, draft: draftOf(shown.event, habits.zone) })}
        onDelete={() => change(event, {})}
        onExport={() => save(event)}
      />
    );
  }

  return {
    change,
    save,
    error: open ? undefined : error,
    undo: () => attempt(ask("lastEdit", {}).then((last) => last && ask("undoEdit", last))),
    open: (event: Occurrence | Pencilled) =>
      "chat" in event ? onChat(event.chat) : show({ kind: "details", event }),
    create(span: { start: string; end?: string }) {
      setCalendar(undefined);
      show({ kind: "form", draft: blankDraft(span, habits) });
    },
    dialog: open && (
      <Dialog title={open.event ? titleOf(open.event) : t`New event`} onClose={() => show()}>
        {content(open)}
      </Dialog>
    ),
  };
}

export type Editing = ReturnType<typeof useEditing>;
