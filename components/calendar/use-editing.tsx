import { useState } from "preact/hooks";
import type { ProposedOccurrence } from "../../lib/agent/proposals";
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
import { usePreferences } from "../preferences";
import { CalendarChoice, useCalendarList } from "./calendar-list";
import { EventDetails } from "./event-details";
import { EventForm } from "./event-form";
import { ScopeQuestion } from "./scope-choice";
import { guestsWarning } from "./sync-words";

/** With neither a draft nor a drop, the event is deleted. */
type Intent = Pick<Edit, "draft" | "dropped">;

type Open =
  | { kind: "details"; event: Occurrence }
  | { kind: "form"; event?: Occurrence; draft: Draft }
  | { kind: "scope"; event: Occurrence; intent: Intent }
  | { kind: "guests"; event: Occurrence; intent: Intent; scope?: Scope };

const actionOf = ({ draft, dropped }: Intent) => (draft ? t`Save` : dropped ? t`Move` : t`Delete`);

/** The user's own changes, and the dialog that each may need. */
export function useEditing(onThread: (threadId: string) => unknown) {
  const preferences = usePreferences();
  const calendarList = useCalendarList();
  const [calendar, setCalendar] = useState<string>();
  const [open, setOpen] = useState<Open>();
  const { error, attempt, clear } = useAttempt();
  const show = (next?: Open) => {
    clear();
    setOpen(next);
  };

  async function change(event: Occurrence | undefined, intent: Intent, scope?: Scope) {
    if (event?.key && !scope) return show({ kind: "scope", event, intent });
    if (event?.guests && calendarList.of(event.uid)?.url)
      return show({ kind: "guests", event, intent, scope });
    await store(event, intent, scope);
  }
  async function store(event: Occurrence | undefined, intent: Intent, scope?: Scope) {
    if (await attempt(ask("edit", { event, scope, calendar, ...intent }))) setOpen(undefined);
    // What was typed is kept, beside the reason that it was refused.
    else if (intent.draft) setOpen({ kind: "form", event, draft: intent.draft });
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
              value={calendar ?? calendarList.defaultId}
              onChange={setCalendar}
            />
          )}
        </EventForm>
      );
    if (shown.kind === "guests") {
      const { intent, scope } = shown;
      return (
        <Question
          warning={guestsWarning(scope === "following" && Boolean(intent.draft ?? intent.dropped))}
          action={actionOf(intent)}
          error={error}
          onYes={() => store(event, intent, scope)}
          onCancel={() => show(intent.draft && { kind: "form", event, draft: intent.draft })}
        />
      );
    }
    if (shown.kind === "scope") {
      const { draft } = shown.intent;
      return (
        <ScopeQuestion
          action={actionOf(shown.intent)}
          wholeOnly={draft && draft.repeat !== (shown.event.rules?.[0] ?? "")}
          error={error}
          onChoose={(scope) => change(event, shown.intent, scope)}
          onCancel={() => show(draft && { kind: "form", event, draft })}
        />
      );
    }
    return (
      <EventDetails
        event={shown.event}
        error={error}
        onEdit={() => show({ kind: "form", event, draft: draftOf(shown.event, preferences.zone) })}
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
    open: (event: Occurrence | ProposedOccurrence) =>
      "threadId" in event ? onThread(event.threadId) : show({ kind: "details", event }),
    create(span: { start: string; end?: string }) {
      setCalendar(undefined);
      show({ kind: "form", draft: blankDraft(span, preferences) });
    },
    dialog: open && (
      <Dialog title={open.event ? titleOf(open.event) : t`New event`} onClose={() => show()}>
        {content(open)}
      </Dialog>
    ),
  };
}

export type Editing = ReturnType<typeof useEditing>;
